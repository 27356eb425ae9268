//! The impartial version of a partizan game.

use std::fmt;
use std::str::FromStr;

use super::{Game, NormalPlay, Parts, Sealed};
use crate::error::quote;
use crate::{Error, Nimber, Player, Result, Value};

/// A position in which both players may make the moves of either.
///
/// A move is the player whose move it was, and that move. Its text is `L:` or `R:` and the text
/// of that move. The text of the position is that of the one inside.
///
/// ```
/// use partizan::game::Impartial;
/// use partizan::games::{Cram, Domineering};
/// use partizan::prelude::*;
///
/// let position = Impartial(Domineering::rectangle(3, 4)?);
/// assert_eq!(position.value()?, Cram::rectangle(3, 4)?.value()?);
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Impartial<G>(pub G);

impl<G: NormalPlay> Game for Impartial<G> {
    type Move = (Player, G::Move);

    fn moves(&self, _: Player) -> impl Iterator<Item = Self::Move> {
        let [left, right] =
            Player::BOTH.map(|owner| self.0.moves(owner).map(move |mv| (owner, mv)));
        left.chain(right)
    }

    fn play(&self, _: Player, (owner, mv): &Self::Move) -> Self {
        Impartial(self.0.play(*owner, mv))
    }

    fn check_move(&self, _: Player, (owner, mv): &Self::Move) -> Result<()> {
        self.0.check_move(*owner, mv)
    }

    fn move_text(&self, _: Player, (owner, mv): &Self::Move) -> String {
        format!("{owner:.1}:{}", self.0.move_text(*owner, mv))
    }

    fn parse_move(&self, _: Player, text: &str) -> Result<Self::Move> {
        let (owner, rest) = text
            .split_once(':')
            .and_then(|(owner, rest)| Some((owner.parse().ok()?, rest)))
            .ok_or_else(|| {
                Error::parse(format!(
                    "expected `L:` or `R:` and a move, found {}",
                    quote(text)
                ))
            })?;
        Ok((owner, self.0.parse_move(owner, rest)?))
    }

    fn heap_size(&self) -> usize {
        self.0.heap_size()
    }
}

/// The hooks of `G` that rest on its value hold only if it is impartial already: games of equal
/// value may have impartial versions of different values.
impl<G: NormalPlay> NormalPlay for Impartial<G> {
    fn decompose(&self, parts: &mut impl Parts) {
        match self.0.is_impartial() {
            true => self.0.decompose(parts),
            false => self.decompose_exactly(parts),
        }
    }

    fn decompose_exactly(&self, parts: &mut impl Parts) {
        match self.0.is_impartial() {
            true => self.0.decompose_exactly(parts),
            false => self.0.decompose_exactly(&mut ImpartialParts(parts)),
        }
    }

    fn splits_exactly(&self) -> bool {
        !self.0.is_impartial() || self.0.splits_exactly()
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn difficulty(&self) -> Option<f32> {
        self.0.difficulty()
    }

    fn prefers_mex(&self) -> bool {
        self.0.prefers_mex()
    }

    fn candidates(&self, player: Player) -> impl Iterator<Item = Self::Move> {
        let own = self.0.is_impartial().then(|| self.0.candidates(player));
        let all = own.is_none().then(|| self.moves(player));
        let own = own.into_iter().flatten().map(move |mv| (player, mv));
        own.chain(all.into_iter().flatten())
    }

    fn moves_changing_nimber(
        &self,
        player: Player,
        change: Nimber,
    ) -> impl Iterator<Item = Self::Move> {
        let of = move |owner| {
            self.0
                .moves_changing_nimber(owner, change)
                .map(move |mv| (owner, mv))
        };
        let own = self
            .0
            .is_impartial()
            .then(|| of(Player::Left).chain(of(Player::Right)));
        let all = own.is_none().then(|| self.moves(player));
        own.into_iter().flatten().chain(all.into_iter().flatten())
    }
}

/// Passes on the impartial version of each part, which is also that of its negative.
struct ImpartialParts<'a, P>(&'a mut P);

impl<P> Sealed for ImpartialParts<'_, P> {}

impl<P: Parts> Parts for ImpartialParts<'_, P> {
    #[inline]
    fn add_signed<G: NormalPlay>(&mut self, part: G, _: bool) {
        self.0.add(Impartial(part));
    }

    fn value(&mut self, value: Value) {
        match value.is_nimber() {
            true => self.0.value(value),
            false => self.0.add(Impartial(value)),
        }
    }
}

impl<G: fmt::Display> fmt::Display for Impartial<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<G: FromStr> FromStr for Impartial<G> {
    type Err = G::Err;

    fn from_str(text: &str) -> Result<Impartial<G>, G::Err> {
        text.parse().map(Impartial)
    }
}

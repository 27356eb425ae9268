//! A move of any game, with its text.

use std::fmt;

use super::Object;
use super::text::text_within;
use crate::game::{Form, Impartial, Negated, SumOf};
use crate::notation::Style;
use crate::solve::{DynGame, DynMove};
use crate::{Game, Player, Value};

/// A move of any game. `Display` writes its text.
///
/// A move in a value or a form is named after the option that it leads to, whose text can be
/// exponentially long. So that part is streamed, and a precision cuts it to so many bytes.
#[derive(Clone, Debug)]
pub struct Move {
    pub(super) inner: DynMove,
    /// The text up to `option`.
    start: String,
    option: Option<Form>,
    is_long: bool,
}

impl Move {
    pub(super) fn with_text(inner: DynMove, text: String) -> Move {
        Move {
            inner,
            start: text,
            option: None,
            is_long: false,
        }
    }

    /// A legal move of `game`.
    pub(super) fn new(game: &DynGame, player: Player, inner: DynMove) -> Move {
        let mut start = String::new();
        let option = write_up_to_option(game, player, &inner, &mut start);
        let is_long = option
            .as_ref()
            .is_some_and(|form| match form.as_canonical() {
                Some(value) => (value.display(Style::Short).len_within(Object::MAX_TEXT)).is_none(),
                None => text_within(Object::MAX_TEXT, format_args!("{form}")).is_none(),
            });
        Move {
            inner,
            start,
            option,
            is_long,
        }
    }

    /// The ruleset's own move, if it is an `M`. In a sum it is the index of a term and a [`DynMove`].
    pub fn downcast_ref<M: 'static>(&self) -> Option<&M> {
        self.inner.downcast_ref()
    }

    pub(super) fn is_long(&self) -> bool {
        self.is_long
    }
}

/// Writes what [`Game::move_text`] would, but returns the option of a value or a form unwritten.
fn write_up_to_option(
    game: &DynGame,
    player: Player,
    mv: &DynMove,
    text: &mut String,
) -> Option<Form> {
    if let Some(SumOf(terms)) = game.downcast_ref::<SumOf<DynGame>>() {
        let (index, mv) = mv.downcast_ref::<(usize, DynMove)>()?;
        *text += &format!("{}:", index + 1);
        write_up_to_option(&terms[*index], player, mv, text)
    } else if let Some(Impartial(game)) = game.downcast_ref::<Impartial<DynGame>>() {
        let (owner, mv) = mv.downcast_ref::<(Player, DynMove)>()?;
        *text += &format!("{owner:.1}:");
        write_up_to_option(game, *owner, mv, text)
    } else if let Some(Negated(game)) = game.downcast_ref::<Negated<DynGame>>() {
        write_up_to_option(game, player.opponent(), mv.downcast_ref()?, text)
    } else if let Some(form) = game.downcast_ref::<Form>() {
        Some(form.play(player, mv.downcast_ref()?))
    } else if game.downcast_ref::<Value>().is_some() {
        mv.downcast_ref::<Value>().cloned().map(Form::from)
    } else {
        *text += &game.move_text(player, mv);
        None
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.start)?;
        self.option.as_ref().map_or(Ok(()), |form| form.fmt(f))
    }
}

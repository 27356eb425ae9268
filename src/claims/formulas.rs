//! The values of the games of the notes. The rulesets answer by these very formulas, so the
//! checks use their moves and nothing else.

use super::plain_search::PlainSearch;
use super::{ClaimContext, claims};
use crate::game::{Piece, Pieces};
use crate::games::{Chop, CutCake, Domineering, Nim, PickUpBricks};
use crate::{Game, Nimber, Outcome, Player, Result, Value};

claims! {
    "cut-cake-values": "Cut-Cake m x n is floor(n / 2^floor(log2 m)) - 1 for n >= m, and transposing negates it"
        cases: "m <= n <= #" [16, 40, 200],
        check: cut_cake;
    "chop-values": "Chop m x n is *((m-1) xor (n-1))"
        cases: "m, n <= #" [16, 40, 200],
        check: chop;
    "bricks-values": "Pick-Up-Bricks n is *(n mod 3)"
        cases: "n = 0..#" [100, 10000, 1000000],
        check: bricks;
    "nim-values": "A Nim position is the xor of its piles"
        cases: "three piles of up to #" [7, 15, 31],
        check: nim_values;
    "nim-balanced": "A Nim position is P exactly when it is balanced"
        cases: "three piles of up to #" [7, 15, 31],
        check: balanced_is_p;
    "nim-balancing-move": "Every unbalanced Nim position has a balancing move, and no balanced one has"
        cases: "three piles of up to #" [7, 15, 31],
        check: balancing_move;
    "domineering-values": "Domineering 2x2 is ±1, 2x3 is {2|-1/2}, 3x3 is ±1 and 3x4 is -3/2"
        cases: "those # boards" [4; 3],
        check: domineering;
}

/// One piece of cake, whose options are sums of pieces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Slice(CutCake);

impl Piece for Slice {
    type Move = (usize, u64);

    fn moves(&self, player: Player) -> impl Iterator<Item = (usize, u64)> {
        self.0.moves(player)
    }

    fn split(&self, player: Player, cut: &(usize, u64)) -> impl IntoIterator<Item = Slice> {
        let parts = self.0.play(player, cut);
        parts
            .pieces()
            .flat_map(|(rows, cols)| CutCake::rectangle(rows, cols))
            .map(Slice)
            .collect::<Vec<_>>()
    }
}

fn sizes(most: usize) -> impl Iterator<Item = (u64, u64)> {
    (1..=most as u64).flat_map(move |m| (1..=most as u64).map(move |n| (m, n)))
}

fn cut_cake(context: &mut ClaimContext, most: usize) -> Result<()> {
    for (m, n) in sizes(most).filter(|(m, n)| m <= n) {
        let claimed = (n / 2u64.pow(m.ilog2())) as i64 - 1;
        for (rows, cols, claimed) in [(m, n, claimed), (n, m, -claimed)] {
            let cake = Pieces::from(Slice(CutCake::rectangle(rows, cols)?));
            let value = context.values.value(&cake)?;
            context.expect(format_args!("{rows}x{cols}"), value, claimed.into())?;
        }
    }
    Ok(())
}

fn is_nimber(
    context: &mut ClaimContext,
    position: &(impl crate::NormalPlay + std::fmt::Display),
    claimed: u64,
) -> Result<()> {
    let value = context.plain_value(position)?;
    context.expect(position, value, Nimber::new(claimed).into())
}

fn chop(context: &mut ClaimContext, most: usize) -> Result<()> {
    sizes(most)
        .try_for_each(|(m, n)| is_nimber(context, &Chop::rectangle(m, n)?, (m - 1) ^ (n - 1)))
}

fn bricks(context: &mut ClaimContext, most: usize) -> Result<()> {
    (0..=most as u64).try_for_each(|n| is_nimber(context, &PickUpBricks::new(n), n % 3))
}

fn three_piles(context: &ClaimContext, most: usize) -> Result<Vec<Nim>> {
    context.followers(Nim::new([most as u64; 3]))
}

fn nim_values(context: &mut ClaimContext, most: usize) -> Result<()> {
    let xor = |nim: &Nim| nim.piles().iter().fold(0, |xor, pile| xor ^ pile);
    three_piles(context, most)?
        .iter()
        .try_for_each(|nim| is_nimber(context, nim, xor(nim)))
}

/// By the notes' definition: each power of two is a sub-pile an even number of times.
fn is_balanced(nim: &Nim) -> bool {
    let powers = nim.sub_piles().concat();
    powers
        .iter()
        .all(|power| powers.iter().filter(|&other| other == power).count() % 2 == 0)
}

fn balanced_is_p(context: &mut ClaimContext, most: usize) -> Result<()> {
    let mut search = PlainSearch::new(&context.budget);
    for nim in three_piles(context, most)? {
        context.case(
            (search.outcome(&nim)? == Outcome::Previous) == is_balanced(&nim),
            || nim.to_string(),
        )?;
    }
    Ok(())
}

fn balancing_move(context: &mut ClaimContext, most: usize) -> Result<()> {
    for nim in three_piles(context, most)? {
        let can_balance = nim
            .moves(Player::Left)
            .any(|mv| is_balanced(&nim.play(Player::Left, &mv)));
        context.case(can_balance != is_balanced(&nim), || nim.to_string())?;
    }
    Ok(())
}

fn domineering(context: &mut ClaimContext, boards: usize) -> Result<()> {
    for (rows, cols, claimed) in [
        (2, 2, "+-1"),
        (2, 3, "{2|-1/2}"),
        (3, 3, "+-1"),
        (3, 4, "-3/2"),
    ]
    .into_iter()
    .take(boards)
    {
        let value = context.plain_value(&Domineering::rectangle(rows, cols)?)?;
        context.expect(
            format_args!("{rows}x{cols}"),
            value,
            claimed.parse::<Value>()?,
        )?;
    }
    Ok(())
}

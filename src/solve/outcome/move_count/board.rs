//! What a ruleset tells the search that counts moves.

use crate::search::Key;

/// A board on which no move does its player harm. Then the winner is whoever makes more moves when
/// all are played out, and that score is a game of Milnor's kind, with a thermograph.
///
/// A part is seen from the side of one player, its owner.
pub(crate) trait MoveCount: Clone + PartialEq + Send + Sync + 'static {
    /// A sum of components.
    type Part: Key;

    /// The greatest product of the players' numbers of moves at which a component's walls pay.
    const SMALL_PRODUCT: i32;

    /// The part as the other player sees it.
    fn swapped(part: &Self::Part) -> Self::Part;

    /// The sum of two parts that were split from one.
    fn joined(a: &Self::Part, b: &Self::Part) -> Self::Part;

    /// The most moves that the owner, and the other player, can make.
    fn most_moves(part: &Self::Part) -> [i32; 2];

    /// An equal part, which is the same for most parts that are symmetric to this one.
    fn canonical(&self, part: &Self::Part) -> Self::Part;

    /// Pushes the owner's undominated moves in a component, best first and at most `limit` of them,
    /// each after a guess at its gain. With a limit of 1, the move may be any that looks best.
    fn moves(&self, part: &Self::Part, limit: usize, moves: &mut Vec<(i32, usize)>);

    /// What is left after the owner's move.
    fn play(&self, part: &Self::Part, mv: usize) -> Self::Part;

    /// Pushes the components that both players can move in, and gives the score of the rest.
    fn split(&self, part: &Self::Part, components: &mut Vec<Self::Part>) -> i32;

    /// Whether the owner, moving second, can answer each move with its mirror image.
    fn is_mirrored(&self, _part: &Self::Part) -> bool {
        false
    }
}

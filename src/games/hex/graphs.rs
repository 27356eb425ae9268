//! A position as two Shannon vertex-switching games, and the cells that these show to be inferior.
//!
//! A player's graph has a vertex for each empty cell and for each of the player's two edges. Two
//! vertices are adjacent if they touch, or if both touch one of the player's groups or edges.

use super::Hex;
use crate::Player;
use crate::board::word::{Word, flood_components};

/// Both players' graphs. The edges are numbered after the cells.
#[derive(Clone)]
pub(super) struct Graphs<W> {
    area: usize,
    empty: W,
    stones: [W; 2],
    /// Closed neighbourhoods, which may still list cells that have since been filled.
    reach: [Vec<W>; 2],
}

/// The cells that touch each cell of the board.
pub(super) fn touching<W: Word>(hex: &Hex) -> Vec<W> {
    (0..hex.area())
        .map(|index| {
            hex.neighbors(hex.cell(index))
                .fold(W::EMPTY, |set, next| set | W::bit(hex.index(next)))
        })
        .collect()
}

impl<W: Word> Graphs<W> {
    pub(super) fn new(hex: &Hex, touching: &[W]) -> Graphs<W> {
        let area = hex.area();
        let graph = |player| {
            let mut reach: Vec<W> = (0..area + 2).map(W::bit).collect();
            for index in 0..area {
                reach[index] |= touching[index];
                let on_edges = hex.on_edges(player, hex.cell(index));
                for edge in (0..2).filter(|&edge| on_edges[edge]) {
                    reach[area + edge] |= W::bit(index);
                }
            }
            for edge in [area, area + 1] {
                let border = reach[edge];
                join(&mut reach, border);
            }
            reach
        };
        let mut graphs = Graphs {
            area,
            empty: (0..area).fold(W::EMPTY, |set, index| set | W::bit(index)),
            stones: [W::EMPTY; 2],
            reach: Player::BOTH.map(graph),
        };
        for player in Player::BOTH {
            for stone in hex.stones(player).ones() {
                graphs.place(player, stone);
            }
        }
        graphs
    }

    /// The vertices that stand for a player's edges.
    pub(super) fn edges(&self) -> [usize; 2] {
        [self.area, self.area + 1]
    }

    pub(super) fn empty(&self) -> W {
        self.empty
    }

    pub(super) fn stones(&self, player: Player) -> W {
        self.stones[player.index()]
    }

    pub(super) fn winner(&self) -> Option<Player> {
        let [near, far] = self.edges();
        Player::BOTH
            .into_iter()
            .find(|player| self.reach[player.index()][near].has(far))
    }

    /// The vertices adjacent to `vertex` in the graph of `player`.
    pub(super) fn adjacent(&self, player: Player, vertex: usize) -> W {
        let vertices = self.empty | W::bit(self.area) | W::bit(self.area + 1);
        self.reach[player.index()][vertex] & vertices & !W::bit(vertex)
    }

    /// Calls `visit` with a stone and the liberties of each group of `player`.
    pub(super) fn for_each_group(
        &self,
        player: Player,
        touching: &[W],
        mut visit: impl FnMut(usize, W),
    ) {
        let grow = |set: W| set.ones().fold(set, |grown, cell| grown | touching[cell]);
        flood_components(self.stones(player), grow, |group| {
            visit(group.first(), grow(group) & self.empty);
        });
    }

    fn place(&mut self, player: Player, cell: usize) {
        let around = self.adjacent(player, cell);
        self.empty &= !W::bit(cell);
        self.stones[player.index()] |= W::bit(cell);
        // The neighbours of a cell at an edge include that edge's other cells.
        join(&mut self.reach[player.index()], around);
    }

    /// A vertex of `set` that is not adjacent to all the others, and those that it misses.
    fn non_adjacent_pair(&self, player: Player, set: W) -> Option<(usize, W)> {
        set.ones()
            .map(|vertex| (vertex, set & !self.reach[player.index()][vertex]))
            .find(|(_, missed)| !missed.is_empty())
    }

    /// A cell whose neighbours form a clique is on no minimal path, so its colour never matters.
    fn is_dead(&self, player: Player, cell: usize) -> bool {
        self.non_adjacent_pair(player, self.adjacent(player, cell))
            .is_none()
    }

    /// The replies that would leave a stone of `player` on the live `cell` dead.
    pub(super) fn killers(&self, player: Player, cell: usize) -> W {
        let around = self.adjacent(player, cell);
        let Some((vertex, missed)) = self.non_adjacent_pair(player, around) else {
            return W::EMPTY;
        };
        // A killer closes every gap, so it is at one end of this one.
        ((W::bit(vertex) | W::bit(missed.first())) & self.empty)
            .ones()
            .filter(|&reply| {
                self.non_adjacent_pair(player, around & !W::bit(reply))
                    .is_none()
            })
            .fold(W::EMPTY, |set, reply| set | W::bit(reply))
    }

    /// Gives `player` the dead cells and the pairs that `player` has captured: those in which either
    /// cell kills an intrusion at the other. Neither changes the winner (Hayward and van Rijswijck).
    fn fill_for(&mut self, player: Player) {
        let intruder = player.opponent();
        for cell in self.empty.ones() {
            if !self.empty.has(cell) {
                continue;
            }
            if self.is_dead(player, cell) || self.is_dead(intruder, cell) {
                self.place(player, cell);
            } else if let Some(partner) = self
                .killers(intruder, cell)
                .ones()
                .find(|&partner| self.killers(intruder, partner).has(cell))
            {
                self.place(player, cell);
                self.place(player, partner);
            }
        }
    }

    /// Fills in dead and captured cells until there are none.
    pub(super) fn fill(&mut self) {
        loop {
            let before = self.empty;
            for player in Player::BOTH {
                self.fill_for(player);
            }
            if self.empty == before {
                return;
            }
        }
    }

    /// The cells that a stone on `cell` makes dead or captured. That move dominates moves there.
    pub(super) fn dominated_by(&self, player: Player, cell: usize) -> W {
        let mut after = self.clone();
        after.place(player, cell);
        after.fill_for(player);
        (self.empty ^ after.empty) & !W::bit(cell)
    }
}

/// Makes a clique of `set`.
fn join<W: Word>(reach: &mut [W], set: W) {
    for vertex in set.ones() {
        reach[vertex] |= set;
    }
}

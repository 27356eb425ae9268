//! Tiontobl as the value solver sees it: Snort on the crossings of a small polygon. A component
//! keeps its value when unused corners are deleted and the polygon is turned or flipped.

use std::sync::LazyLock;

use super::{Diagonal, Tiontobl};
use crate::board::word::Bits;
use crate::game::{PartTypes, Parts, Storable};
use crate::games::Snort;
use crate::games::snort::component::SnortView;
use crate::{Error, Game, NormalPlay, Player, Result};

/// The most corners whose diagonals fit a double word, and a single one.
pub(super) const MAX_CORNERS: usize = 17;
const MAX_CORNERS_IN_WORD: usize = 12;

/// Where the diagonals of one polygon lie in a word. Each corner has a run of bits for those that
/// leave it clockwise the short way, so turning the polygon rotates the word.
struct Layout<W> {
    corners: usize,
    /// The length of each corner's run.
    run: usize,
    /// The bits of the diagonal between two corners. A diameter has two, one from each end.
    between: [[W; MAX_CORNERS]; MAX_CORNERS],
    /// One bit for each diagonal.
    single: W,
    /// Every bit of every diagonal.
    all: W,
    ends: Vec<[u8; 2]>,
    crossing: Vec<W>,
    /// The diagonals at each corner.
    incident: [W; MAX_CORNERS],
}

/// The corners of a diagonal, and whether each player may draw it.
type OpenDiagonal = ([usize; 2], [bool; 2]);

trait Diagonals: Bits {
    fn layout(corners: usize) -> &'static Layout<Self>;
}

impl Diagonals for u64 {
    #[inline]
    fn layout(corners: usize) -> &'static Layout<u64> {
        static LAYOUTS: LazyLock<Vec<Layout<u64>>> =
            LazyLock::new(|| (3..=MAX_CORNERS_IN_WORD).map(Layout::new).collect());
        &LAYOUTS[corners - 3]
    }
}

impl Diagonals for u128 {
    #[inline]
    fn layout(corners: usize) -> &'static Layout<u128> {
        static LAYOUTS: LazyLock<Vec<Layout<u128>>> = LazyLock::new(|| {
            (MAX_CORNERS_IN_WORD + 1..=MAX_CORNERS)
                .map(Layout::new)
                .collect()
        });
        &LAYOUTS[corners - MAX_CORNERS_IN_WORD - 1]
    }
}

impl<W: Diagonals> Layout<W> {
    fn new(corners: usize) -> Layout<W> {
        let run = corners / 2 - 1;
        let ends: Vec<[u8; 2]> = (0..corners * run)
            .map(|bit| [bit / run, (bit / run + bit % run + 2) % corners].map(|end| end as u8))
            .collect();
        let select = |test: &dyn Fn(Diagonal) -> bool| {
            let chosen = (0..ends.len())
                .filter(|&bit| test(Diagonal::new(ends[bit][0].into(), ends[bit][1].into())));
            chosen.fold(W::EMPTY, |set, bit| set | W::bit(bit))
        };
        let between: [[W; MAX_CORNERS]; MAX_CORNERS] = std::array::from_fn(|a| {
            std::array::from_fn(|b| select(&|diagonal| diagonal == Diagonal::new(a, b)))
        });
        Layout {
            corners,
            run,
            between,
            single: between
                .iter()
                .flatten()
                .fold(W::EMPTY, |set, &bits| set | (bits ^ bits.without_first())),
            all: select(&|_| true),
            crossing: ends
                .iter()
                .map(|&[a, b]| select(&|other| other.crosses(Diagonal::new(a.into(), b.into()))))
                .collect(),
            incident: between.map(|row| row.into_iter().fold(W::EMPTY, |set, bits| set | bits)),
            ends,
        }
    }

    fn bit_of(&self, diagonal: Diagonal) -> W {
        self.between[diagonal.ends().0 - 1][diagonal.ends().1 - 1] & self.single
    }

    #[inline]
    fn turned(&self, diagonals: W) -> W {
        (diagonals << self.run | diagonals >> ((self.corners - 1) * self.run)) & self.all
    }

    /// The least image of a set of diagonals, and whether that image swaps the players.
    fn least_image(&self, diagonals: impl Iterator<Item = OpenDiagonal>) -> (Polygon<W>, bool) {
        let mut images = [[W::EMPTY; 2]; 2];
        for ([a, b], open) in diagonals {
            let placed = [
                self.between[a][b],
                self.between[self.corners - 1 - a][self.corners - 1 - b],
            ];
            for (image, bits) in images.iter_mut().zip(placed) {
                image[0] |= if open[0] { bits } else { W::EMPTY };
                image[1] |= if open[1] { bits } else { W::EMPTY };
            }
        }
        // Taking Left to be the player with fewer moves halves the images to try.
        let balance = images[0][0].count().cmp(&images[0][1].count());
        let (mut least, mut swapped) = ((self.all, self.all), false);
        for swap in [false, true]
            .into_iter()
            .filter(|&swap| balance.is_eq() || swap == balance.is_gt())
        {
            for image in images {
                let mut image = (image[usize::from(swap)], image[usize::from(!swap)]);
                for _ in 0..self.corners {
                    if image < least {
                        (least, swapped) = (image, swap);
                    }
                    image = (self.turned(image.0), self.turned(image.1));
                }
            }
        }
        (
            Polygon {
                open: [least.0 & self.single, least.1 & self.single],
                corners: self.corners as u8,
            },
            swapped,
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Polygon<W> {
    /// The diagonals that Left may draw, and those that Right may.
    open: [W; 2],
    corners: u8,
}

pub(super) fn decompose(game: &Tiontobl, parts: &mut impl Parts) {
    if game.sides() <= MAX_CORNERS_IN_WORD {
        Polygon::<u64>::new(game).decompose(parts);
    } else {
        Polygon::<u128>::new(game).decompose(parts);
    }
}

impl<W: Diagonals> Polygon<W> {
    fn new(game: &Tiontobl) -> Polygon<W> {
        let layout = W::layout(game.sides());
        let open = Player::BOTH.map(|player| {
            game.moves(player)
                .fold(W::EMPTY, |set, diagonal| set | layout.bit_of(diagonal))
        });
        Polygon {
            open,
            corners: game.sides() as u8,
        }
    }

    #[inline]
    fn view(&self) -> SnortView<'static, W> {
        SnortView {
            adjacent: &W::layout(self.corners.into()).crossing,
            open: self.open,
        }
    }

    fn add_component(&self, component: W, parts: &mut impl Parts) {
        // Among small components, many more are equal as graphs than as polygons.
        if component.count() <= 28 {
            return self.view().add_relabelled(component, parts);
        }
        let (corners, diagonals) = self.without_unused_corners(component);
        if corners <= MAX_CORNERS_IN_WORD {
            let (polygon, swapped) = u64::layout(corners).least_image(diagonals);
            parts.add_signed(polygon, swapped);
        } else {
            let (polygon, swapped) = u128::layout(corners).least_image(diagonals);
            parts.add_signed(polygon, swapped);
        }
    }

    /// The number of corners that `component` uses, and its diagonals on just those corners.
    #[inline]
    fn without_unused_corners(&self, component: W) -> (usize, impl Iterator<Item = OpenDiagonal>) {
        let layout = W::layout(self.corners.into());
        let mut new_number = [0; MAX_CORNERS];
        let mut corners = 0;
        for (number, &incident) in new_number
            .iter_mut()
            .zip(&layout.incident[..layout.corners])
        {
            *number = corners;
            corners += usize::from(!(incident & component).is_empty());
        }
        let diagonals = component.ones().map(move |bit| {
            let ends = layout.ends[bit].map(|end| new_number[usize::from(end)]);
            (ends, self.open.map(|open| open.has(bit)))
        });
        (corners, diagonals)
    }
}

impl<W: Diagonals> Game for Polygon<W> {
    type Move = usize;

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        self.open[player.index()].ones()
    }

    #[inline]
    fn play(&self, player: Player, &diagonal: &usize) -> Self {
        Polygon {
            open: self.view().after(player, diagonal),
            corners: self.corners,
        }
    }
}

impl<W: Diagonals> NormalPlay for Polygon<W> {
    #[inline]
    fn decompose(&self, parts: &mut impl Parts) {
        self.view().split(parts, |component, parts| {
            self.add_component(component, parts)
        });
    }

    fn prefers_lazy_values(&self) -> bool {
        true
    }

    #[inline]
    fn candidates(&self, player: Player) -> impl Iterator<Item = usize> {
        self.view().undominated(player).ones()
    }
}

/// A polygon is stored as its corners, Left's diagonals and Right's: `5;1-3,2-4;1-3`.
impl<W: Diagonals> Polygon<W> {
    fn text(&self) -> String {
        let ends = &W::layout(self.corners.into()).ends;
        let diagonal = |bit: usize| {
            Diagonal::new(usize::from(ends[bit][0]) + 1, usize::from(ends[bit][1]) + 1).to_string()
        };
        let [left, right] = self
            .open
            .map(|open| open.ones().map(diagonal).collect::<Vec<_>>().join(","));
        format!("{};{left};{right}", self.corners)
    }

    fn read(text: &str, sizes: std::ops::RangeInclusive<usize>) -> Result<Polygon<W>> {
        let malformed = || Error::parse("expected corners and two lists of diagonals");
        let [corners, left, right] = text.split(';').collect::<Vec<_>>()[..] else {
            return Err(malformed());
        };
        let corners = corners
            .parse()
            .ok()
            .filter(|corners| sizes.contains(corners))
            .ok_or_else(malformed)?;
        let (empty, layout) = (Tiontobl::new(corners)?, W::layout(corners));
        let side = |list: &str| {
            list.split_terminator(',').try_fold(W::EMPTY, |set, text| {
                Ok::<_, Error>(set | layout.bit_of(empty.parse_move(Player::Left, text)?))
            })
        };
        Ok(Polygon {
            open: [side(left)?, side(right)?],
            corners: corners as u8,
        })
    }
}

pub(super) fn part_types(types: &mut impl PartTypes) {
    types.add("12-corners", Polygon::<u64>::text, |text| {
        Polygon::read(text, 3..=MAX_CORNERS_IN_WORD)
    });
    types.add("17-corners", Polygon::<u128>::text, |text| {
        Polygon::read(text, MAX_CORNERS_IN_WORD + 1..=MAX_CORNERS)
    });
    types.add("graph", Snort::to_string, str::parse);
    Snort::part_types(types);
}

//! The first byte picks a parser. The rest is refused, or prints and reads back as itself.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use partizan::board::{Graph, Grid, Polyomino, Stones};
use partizan::game::Form;
use partizan::games::*;

fn check<T: FromStr<Err = partizan::Error> + Display + Debug + PartialEq>(text: &str) {
    if let Ok(read) = text.parse::<T>() {
        assert_eq!(read.to_string().parse(), Ok(read));
    }
}

macro_rules! parsers {
    ($($type:ty)*) => { &[$(check::<$type>),*] };
}

const PARSERS: &[fn(&str)] = parsers! {
    Graph Grid Polyomino Stones TileSet Amazons ArcKayles Chomp Chop Clobber Col Cram CutCake
    Domineering DotsAndBoxes Fission Form GrundysGame Hackenbush Hex Konane MaundyCake Nim NoGo
    NodeKayles Octal PickUpBricks SkiJumps Snort Subtraction TicTacToe Tiling Tiontobl
    ToadsAndFrogs TopplingDominoes Wythoff
};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((&choice, rest)) = data.split_first() {
        PARSERS[usize::from(choice) % PARSERS.len()](&String::from_utf8_lossy(rest));
    }
});

//! Temperature theory.

use num_rational::BigRational;

use super::{BuiltIn, named};
use crate::eval::call::Call;
use crate::eval::{Arguments, Object};
use crate::{Dyadic, Error, Result};

pub(super) const FUNCTIONS: &[BuiltIn] = &[
    BuiltIn {
        name: "left_stop",
        parameters: &["G"],
        help: "the first number reached when Left starts",
        run: |call| Ok(call.value(0)?.left_stop().into()),
    },
    BuiltIn {
        name: "right_stop",
        parameters: &["G"],
        help: "the first number reached when Right starts",
        run: |call| Ok(call.value(0)?.right_stop().into()),
    },
    BuiltIn {
        name: "confusion_interval",
        parameters: &["G"],
        help: "the numbers that G is confused with",
        run: |call| {
            let interval = call.value(0)?.confusion_interval();
            Ok(interval.map_or(Object::None, Object::Interval))
        },
    },
    BuiltIn {
        name: "mean",
        parameters: &["G"],
        help: "the mean value",
        run: |call| Ok(call.value(0)?.try_mean(call.budget)?.into()),
    },
    BuiltIn {
        name: "temperature",
        parameters: &["G"],
        help: "the temperature, which is -1 for an integer",
        run: |call| Ok(call.value(0)?.try_temperature(call.budget)?.into()),
    },
    BuiltIn {
        name: "thermograph",
        parameters: &["G"],
        help: "the corners of both walls, and the mast",
        run: |call| {
            let value = call.value(0)?;
            let thermograph = value.try_thermograph(call.budget)?;
            Ok(Object::Thermograph(value, Box::new(thermograph)))
        },
    },
    BuiltIn {
        name: "wall",
        parameters: &["G, player, t"],
        help: "a wall of the thermograph at a temperature, which may be a string such as \"1/3\"",
        run: wall,
    },
    BuiltIn {
        name: "incentives",
        parameters: &["G", "G, player"],
        help: "the maximal incentives, or one for each of a player's options",
        run: |call| {
            let (player, game) = (call.player(1)?, call.value(0)?);
            match call.count() {
                1 => game.try_incentives(call.budget),
                _ => game.try_incentives_of(player, call.budget),
            }
            .map(Object::Values)
        },
    },
    BuiltIn {
        name: "cool",
        parameters: &["G, t"],
        help: "G cooled by a number above -1",
        run: |call| {
            let t = call.number(1)?;
            Ok(call.value(0)?.try_cool(t, call.budget)?.into())
        },
    },
    BuiltIn {
        name: "chill",
        parameters: &["G"],
        help: "G cooled by 1",
        run: |call| Ok(call.value(0)?.try_chill(call.budget)?.into()),
    },
    BuiltIn {
        name: "freeze",
        parameters: &["G"],
        help: "G cooled by its temperature",
        run: |call| Ok(call.value(0)?.try_freeze(call.budget)?.into()),
    },
    BuiltIn {
        name: "heat",
        parameters: &["G, t"],
        help: "G heated by any game",
        run: |call| Ok(call.value(0)?.try_heat(call.value(1)?, call.budget)?.into()),
    },
    BuiltIn {
        name: "overheat",
        parameters: &["G, s, t"],
        help: "G overheated from s to t",
        run: |call| {
            Ok(call
                .value(0)?
                .try_overheat(call.value(1)?, call.value(2)?, call.budget)?
                .into())
        },
    },
    BuiltIn {
        name: "sensible_moves",
        parameters: &["G, player"],
        help: "the moves that the player may need when G is part of a sum",
        run: |call| {
            let (game, turn) = (call.position(0)?.game(), call.turn()?);
            let sensible = call.values().sensible_moves(&game, turn.to_move())?;
            named(&turn, sensible, call.budget)
        },
    },
    BuiltIn {
        name: "hottest_component",
        parameters: &["SUM"],
        help: "the number, from 1, of the hottest term of a sum",
        run: |call| {
            let terms = call.position(0)?.terms();
            let hottest = call.values().hottest_component(&terms)?;
            Ok(hottest.map_or(Object::None, |(index, _)| Object::count(index + 1)))
        },
    },
];

fn wall(call: &mut Call<'_>) -> Result<Object> {
    let player = call.player(1)?;
    let t: BigRational = match call.as_string(2) {
        Some(text) => text
            .trim()
            .parse()
            .map_err(|_| call.mismatch(2, "a fraction such as \"1/3\""))?,
        None => call.number(2)?.into(),
    };
    let thermograph = call.value(0)?.try_thermograph(call.budget)?;
    let stop = thermograph
        .wall(player)
        .at_rational(&t)
        .ok_or_else(|| Error::invalid("a thermograph starts at temperature -1"))?;
    Ok(Dyadic::try_from(stop.clone())
        .map_or_else(|_| Object::Rational(Box::new(stop)), Object::from))
}

//! The operations as the textbook defines them, with no closed form and no shortcut.

use hashbrown::{HashMap, HashSet};
use partizan::theory::Temper;
use partizan::{Dyadic, Nimber, Player, Value};

fn options(g: &Value) -> impl Iterator<Item = Value> {
    g.left_options().chain(g.right_options())
}

/// {f(G^L) + reward | f(G^R) - reward}, for each of the rewards.
fn rewarded(g: &Value, rewards: &[Value], mut f: impl FnMut(&Value) -> Value) -> Value {
    let [left, right] = Player::BOTH.map(|player| {
        let images: Vec<Value> = g.options(player).map(|option| f(&option)).collect();
        let sign = i64::from(player.sign());
        images
            .iter()
            .flat_map(|image| rewards.iter().map(move |reward| image + reward * sign))
            .collect::<Vec<_>>()
    });
    Value::new(left, right)
}

pub fn birthday(g: &Value) -> u32 {
    options(g)
        .map(|option| birthday(&option) + 1)
        .max()
        .unwrap_or(0)
}

pub fn followers(g: &Value) -> HashSet<Value> {
    options(g)
        .flat_map(|option| followers(&option))
        .chain([g.clone()])
        .collect()
}

pub fn temper(g: &Value) -> Option<Temper> {
    let all = |wanted| options(g).all(|option| temper(&option) == Some(wanted));
    if g.is_number() || all(Temper::Odd) {
        Some(Temper::Even)
    } else {
        all(Temper::Even).then_some(Temper::Odd)
    }
}

/// Cools by raising the tax in small steps until the game is close to a number.
#[derive(Default)]
pub struct Cooler {
    frozen: HashMap<Value, (Dyadic, Dyadic)>,
}

impl Cooler {
    fn taxed(&mut self, g: &Value, t: &Dyadic) -> Value {
        rewarded(g, &[(-t).into()], |option| self.cool(option, t))
    }

    pub fn mean_and_temperature(&mut self, g: &Value) -> (Dyadic, Dyadic) {
        if g.is_integer() {
            return (g.left_stop(), (-1).into());
        } else if let Some(known) = self.frozen.get(g) {
            return known.clone();
        }
        let mut t = Dyadic::from(-1);
        loop {
            t += Dyadic::new(1, 6);
            let taxed = self.taxed(g, &t);
            if !taxed.is_hot() {
                assert!(!taxed.is_number(), "the steps are too coarse for {g}");
                self.frozen
                    .insert(g.clone(), (taxed.left_stop(), t.clone()));
                return (taxed.left_stop(), t);
            }
        }
    }

    pub fn cool(&mut self, g: &Value, t: &Dyadic) -> Value {
        let (mean, temperature) = self.mean_and_temperature(g);
        if *t > temperature {
            mean.into()
        } else {
            self.taxed(g, t)
        }
    }
}

pub fn heat(g: &Value, t: &Value) -> Value {
    if g.is_number() {
        g.clone()
    } else {
        rewarded(g, std::slice::from_ref(t), |option| heat(option, t))
    }
}

pub fn overheat(g: &Value, s: &Value, rewards: &[Value]) -> Value {
    match g.to_number().and_then(|number| number.to_i64()) {
        Some(n) => (0..n.abs()).map(|_| s * n.signum()).sum(),
        None => rewarded(g, rewards, |option| overheat(option, s, rewards)),
    }
}

pub fn incentives(g: &Value) -> Vec<Value> {
    let left = g.left_options().map(|option| option - g);
    left.chain(g.right_options().map(|option| g - option))
        .collect()
}

pub fn norton_product(g: &Value, unit: &Value) -> Value {
    let rewards: Vec<Value> = incentives(unit)
        .iter()
        .map(|incentive| unit + incentive)
        .collect();
    overheat(g, unit, &rewards)
}

pub fn ordinal_sum(base: &Value, branch: &Value) -> Value {
    let side = |player| {
        base.options(player).chain(
            branch
                .options(player)
                .map(|option| ordinal_sum(base, &option)),
        )
    };
    Value::new(side(Player::Left), side(Player::Right))
}

pub fn conway_product(g: &Value, h: &Value, known: &mut HashMap<(Value, Value), Value>) -> Value {
    if let Some(product) = known.get(&(g.clone(), h.clone())) {
        return product.clone();
    }
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for (p, a) in Player::BOTH
        .into_iter()
        .flat_map(|p| g.options(p).map(move |a| (p, a)))
    {
        for (q, b) in Player::BOTH
            .into_iter()
            .flat_map(|q| h.options(q).map(move |b| (q, b)))
        {
            let option = conway_product(&a, h, known) + conway_product(g, &b, known)
                - conway_product(&a, &b, known);
            if p == q {
                left.push(option)
            } else {
                right.push(option)
            }
        }
    }
    let product = Value::new(left, right);
    known.insert((g.clone(), h.clone()), product.clone());
    product
}

pub fn companion(g: &Value) -> Value {
    Value::new(
        g.left_options()
            .map(|option| companion(&option))
            .chain((*g >= Value::ZERO).then_some(Value::ZERO)),
        g.right_options()
            .map(|option| companion(&option))
            .chain((*g <= Value::ZERO).then_some(Value::ZERO)),
    )
}

/// Remote for every sample.
pub fn remote_star() -> Value {
    Nimber::new(32).into()
}

/// Whether G - W·up is strictly between down and up, each plus a remote star.
pub fn has_atomic_weight(g: &Value, weight: &Value) -> bool {
    let rest = g - norton_product(weight, &Value::UP) + remote_star();
    Value::DOWN < rest && rest < Value::UP
}

/// Whether no follower but a number is tepid, or has an option that is dominated or
/// reversible up to infinitesimals.
pub fn is_reduced(g: &Value) -> bool {
    let at_least = |a: &Value, b: &Value| !(a - b).right_stop().is_negative();
    let left_is_reduced = |g: &Value| {
        g.left_options().all(|option| {
            g.left_options()
                .all(|other| other == option || !at_least(&other, &option))
                && option.right_options().all(|reply| !at_least(g, &reply))
        })
    };
    g.is_number()
        || g.is_hot()
            && left_is_reduced(g)
            && left_is_reduced(&-g)
            && options(g).all(|option| is_reduced(&option))
}

//! Sums and negatives of positions.

use super::shapes::{Anchor, INK};
use super::{Draw, MAX_COMPONENTS, Svg, check_count};
use crate::Result;
use crate::game::{Negated, Plus, SumOf};

fn sign(text: &str) -> Svg {
    let mut svg = Svg::new(24.0, 24.0);
    svg.text((12.0, 12.0), Anchor::Middle, INK, text);
    svg
}

fn plus(a: Svg, b: Svg) -> Svg {
    a.beside(sign("+")).beside(b)
}

impl<G: Draw, H: Draw> Draw for Plus<G, H> {
    fn draw(&self) -> Result<Svg> {
        Ok(plus(self.0.draw()?, self.1.draw()?))
    }
}

impl<G: Draw> Draw for SumOf<G> {
    fn draw(&self) -> Result<Svg> {
        check_count(self.0.len(), MAX_COMPONENTS, "components")?;
        let pictures = self
            .0
            .iter()
            .map(Draw::draw)
            .collect::<Result<Vec<Svg>>>()?;
        Ok(pictures
            .into_iter()
            .reduce(plus)
            .unwrap_or_else(|| sign("0")))
    }
}

impl<G: Draw> Draw for Negated<G> {
    /// The position after a minus sign, in brackets.
    fn draw(&self) -> Result<Svg> {
        Ok(sign("− (").beside(self.0.draw()?).beside(sign(")")))
    }
}

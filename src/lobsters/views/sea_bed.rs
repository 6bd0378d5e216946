//! The sea bed. It is endless and stored nowhere: each plot of it decides by its own coordinates
//! what lies there.

use crate::Random;
use crate::gfx::{Color, DrawList, Rect, Sprite};
use crate::lobsters::Point;
use crate::lobsters::camera::Camera;
use crate::lobsters::model::Area;

const SHALLOWS: Color = Color::rgb(0x14505E);
const DEPTHS: Color = Color::rgb(0x0C3340);

/// Things that are strewn over the bed, at most one to each square plot of `plot` units.
struct Scatter {
    plot: f64,
    /// The empty name leaves a plot bare.
    sprites: &'static [&'static str],
}

const SCATTERS: [Scatter; 2] = [
    Scatter { plot: 260.0, sprites: &["bedRipples0", "bedRipples1"] },
    Scatter {
        plot: 170.0,
        sprites: &[
            "bedPebbles0",
            "bedPebbles1",
            "bedGrass",
            "bedGrass",
            "bedShell",
            "bedStarfish",
            "bedCoral",
            "",
            "",
            "",
        ],
    },
];

pub fn draw(list: &mut DrawList, camera: Camera) {
    /// With more plots in view than this, what is on them is too small to make out.
    const MOST_PLOTS: f64 = 700.0;
    list.gradient(camera.rect, SHALLOWS, DEPTHS);
    for Scatter { plot, sprites } in SCATTERS {
        let Area { min, max } = camera.area(plot / 2.0);
        if (max.x - min.x) * (max.y - min.y) > MOST_PLOTS * plot * plot {
            continue;
        }
        let plots = |from: f64, to: f64| (from / plot).floor() as i64..=(to / plot).floor() as i64;
        for row in plots(min.y, max.y) {
            for column in plots(min.x, max.x) {
                let mut random = Random::new((row << 32 ^ column ^ plot as i64) as u64);
                let name = sprites[random.below(sprites.len() as u32) as usize];
                let mut within = |index: i64| (index as f64 + 0.2 + 0.6 * random.fraction()) * plot;
                if let Some(sprite) = Sprite::named(name) {
                    let center = camera.pixel(Point::new(within(column), within(row)));
                    list.sprite(center, sprite.scaled(camera.zoom));
                }
            }
        }
    }
}

/// A corner of the reef, for the launcher.
pub fn picture(list: &mut DrawList, rect: Rect) {
    let area = Area { min: Point::new(0.0, 0.0), max: Point::new(380.0, 330.0) };
    let camera = Camera::fitting(area, rect);
    draw(list, camera);
    let cast = [
        ("simpleHouse", 0.8, Point::new(95.0, 90.0), Point::new(1.0, 0.0)),
        ("kelp4", 1.0, Point::new(315.0, 80.0), Point::new(1.0, 0.0)),
        ("lobsterWandering-walk2", 0.3, Point::new(320.0, 265.0), Point::new(-0.4, -1.0)),
        ("lobsterRegular-walk0", 0.68, Point::new(160.0, 225.0), Point::new(1.0, -0.45)),
    ];
    for (name, scale, location, facing) in cast {
        if let Some(sprite) = Sprite::named(name) {
            list.sprite(
                camera.pixel(location),
                sprite.scaled(scale * camera.zoom).facing(facing.x, facing.y),
            );
        }
    }
}

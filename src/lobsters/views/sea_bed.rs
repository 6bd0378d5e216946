//! The sea bed. It is endless and stored nowhere: the coordinates of each square plot seed the
//! choice of what lies on it.

use crate::Random;
use crate::gfx::{Color, DrawList, Rect, Sprite};
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Area, Point};

/// The look of the ground. Each list of sprites is strewn over it, one to a square plot.
pub struct SeaBed {
    top: Color,
    bottom: Color,
    textures: [Sprite; 2],
    things: &'static [Sprite],
}

pub const REEF: SeaBed = SeaBed {
    top: Color::rgb(0x14505E),
    bottom: Color::rgb(0x0C3340),
    textures: [Sprite::BED_RIPPLES0, Sprite::BED_RIPPLES1],
    things: &[
        Sprite::BED_PEBBLES0,
        Sprite::BED_PEBBLES1,
        Sprite::BED_GRASS,
        Sprite::BED_GRASS,
        Sprite::BED_SHELL,
        Sprite::BED_STARFISH,
        Sprite::BED_CORAL,
    ],
};

pub const LAGOON: SeaBed = SeaBed {
    top: Color::rgb(0x24888C),
    bottom: Color::rgb(0x125868),
    textures: [Sprite::LAGOON_LIGHT0, Sprite::LAGOON_LIGHT1],
    things: &[
        Sprite::LAGOON_GRASS,
        Sprite::LAGOON_SHELL,
        Sprite::LAGOON_STAR,
        Sprite::LAGOON_CORAL,
    ],
};

pub fn draw(list: &mut DrawList, camera: Camera, bed: &SeaBed) {
    /// With more plots in view than this, what is on them is too small to make out.
    const MOST_PLOTS: f64 = 700.0;
    list.gradient(camera.rect, bed.top, bed.bottom);
    // `bare` is the weight of leaving a plot bare, where each sprite has a weight of one.
    for (plot, sprites, bare) in [(260.0, &bed.textures[..], 0), (170.0, bed.things, 3)] {
        let Area { min, max } = camera.area(plot / 2.0);
        if (max.x - min.x) * (max.y - min.y) > MOST_PLOTS * plot * plot {
            continue;
        }
        let plots = |from: f64, to: f64| (from / plot).floor() as i64..=(to / plot).floor() as i64;
        for row in plots(min.y, max.y) {
            for column in plots(min.x, max.x) {
                let mut random = Random::new((row << 32 ^ column ^ plot as i64) as u64);
                let choice = random.below((sprites.len() + bare) as u32) as usize;
                let mut within = |index: i64| (index as f64 + 0.2 + 0.6 * random.fraction()) * plot;
                if let Some(sprite) = sprites.get(choice) {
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
    draw(list, camera, &REEF);
    let objects = [
        (Sprite::SIMPLE_HOUSE, 0.8, Point::new(95.0, 90.0), Point::new(1.0, 0.0)),
        (Sprite::KELP4, 1.0, Point::new(315.0, 80.0), Point::new(1.0, 0.0)),
        (Sprite::LOBSTER_WANDERING_WALK2, 0.3, Point::new(320.0, 265.0), Point::new(-0.4, -1.0)),
        (Sprite::LOBSTER_REGULAR_WALK0, 0.68, Point::new(160.0, 225.0), Point::new(1.0, -0.45)),
    ];
    for (sprite, scale, location, facing) in objects {
        let pose = sprite.scaled(scale * camera.zoom).facing(facing.x, facing.y);
        list.sprite(camera.pixel(location), pose);
    }
}

//! The built-in font, a program's own, and lines of text.

use super::shapes::{painted, positions};
use crate::gfx::{Color, Error, Font, Image, Pos, Style, Typeface};
use crate::model::random::Random;

const SMALL_FILE: &[u8] = include_bytes!("../../../assets/fonts/sans.ttf");

fn written(font: Font, text: &str) -> Image {
    painted(|list| list.text(Pos::new(4, 30), font, Color::WHITE, text))
}

#[test]
fn every_style_has_the_letters_of_europe() {
    let letters = "ąćęłńóśźż ČĎĚŇŘŠŤŮŽ őű ĂÂÎșț ğİış ÆØÅþð ßẞ āēģīķļņū ėįų ĊġĦ ŵẁỳ ŋŧǩǯ Əə œÿ \
                   Αθήνα ϊΰώς Ёжик щэюя ґєії ўђљњћџ ѓќѕ ‘’‚“”„«» –— €£";
    for font in [Style::Small, Style::Body, Style::Title].map(|style| Font::new(style, 1)) {
        let missing = written(font, "語");
        assert!(missing == written(font, "\u{FFFD}") && missing != written(font, ""));
        for letter in letters.chars().filter(|letter| *letter != ' ') {
            let image = written(font, &letter.to_string());
            assert!(image != missing && image != written(font, ""), "{letter}");
        }
    }
}

#[test]
fn an_accent_that_follows_its_letter_joins_it() {
    let font = Font::new(Style::Body, 1);
    let (decomposed, composed) = ("E\u{301}z\u{307}и\u{306}a\u{302}\u{301}", "Éżйấ");
    assert!(written(font, decomposed) == written(font, composed));
    assert_eq!(font.width(decomposed), font.width(composed));
    // No one character stands for this, so the accent is drawn over the letter.
    assert_eq!(font.width("q\u{301}"), font.width("q"));
    assert!(written(font, "q\u{301}") != written(font, "q"));
}

#[test]
fn a_line_break_starts_a_new_line() {
    let font = Font::new(Style::Body, 1);
    let apart = painted(|list| {
        list.text(Pos::new(4, 30), font, Color::WHITE, "one");
        list.text(Pos::new(4, 30 + 2 * font.line_height()), font, Color::WHITE, "three");
    });
    assert!(written(font, "one\n\nthree") == apart && written(font, "one\r\n\r\nthree\n") == apart);
    assert_eq!(font.width("one\nthree\nsix"), font.width("three"));
}

#[test]
fn an_own_font_has_fontdues_pixels_and_its_own_spacing() {
    let file = dejavu::serif::italic();
    let typeface = Typeface::from_ttf(file).unwrap();
    assert_eq!(Typeface::from_ttf(&Vec::from(file)), Ok(typeface));
    let settings = fontdue::FontSettings { scale: 200.0, ..Default::default() };
    let (metrics, ink) = fontdue::Font::from_bytes(file, settings).unwrap().rasterize('g', 33.5);
    let (width, height) = (metrics.width as i32, metrics.height as i32);
    let stencil = Image::from_fn(width, height, |Pos { x, y }| {
        Color::WHITE.faded(ink[(y * width + x) as usize])
    });
    let corner = Pos::new(4 + metrics.xmin, 30 - metrics.ymin - height);
    let image = written(typeface.sized(33.5), "g");
    assert!(positions().all(|pos| image.get(pos) == stencil.get(pos - corner)));

    let font = typeface.sized(100.0);
    assert!(font.width("AV") < font.width("A") + font.width("V"));
    assert_eq!((font.line_height(), font.cap_height()), (116, 73));
}

#[test]
fn an_own_font_borrows_what_it_lacks_and_takes_any_size() {
    let typeface = Typeface::from_ttf(SMALL_FILE).unwrap();
    assert!(written(typeface.sized(13.0), "ж") == written(Font::new(Style::Body, 1), "ж"));
    for size in [f32::NAN, -1.0, 0.0] {
        assert_eq!(typeface.sized(size), typeface.sized(1.0));
    }
    let huge = typeface.sized(f32::INFINITY);
    let stem = painted(|list| list.text(Pos::new(-250, 500), huge, Color::WHITE, "I"));
    assert!(positions().all(|pos| stem.get(pos).alpha() > 250));
}

#[test]
fn a_bad_font_is_an_error() {
    let png = include_bytes!("../../../assets/sprites/icon.png");
    for bad in [&[], &png[..], &SMALL_FILE[..40], &SMALL_FILE[..SMALL_FILE.len() / 2]] {
        assert!(matches!(Typeface::from_ttf(bad), Err(Error::BadFont(_))));
    }
    // Half of a UTF-16 pair at the end of the name would make fontdue read past it.
    let name: Vec<u8> = "DejaVu Sans".encode_utf16().flat_map(u16::to_be_bytes).collect();
    let mut file = SMALL_FILE.to_vec();
    let start = file.windows(name.len()).rposition(|bytes| bytes == name).unwrap();
    file[start + name.len() - 2] = 0xD8;
    assert_eq!(Typeface::from_ttf(&file), Err(Error::BadFont("its name is damaged")));
}

#[test]
fn a_damaged_font_never_panics() {
    let mut random = Random::new(1);
    for _ in 0..100 {
        let mut file = SMALL_FILE.to_vec();
        for reach in [500, 500, file.len(), file.len(), file.len(), file.len()] {
            file[random.below(reach as u32) as usize] = random.bits() as u8;
        }
        if let Ok(typeface) = Typeface::from_ttf(&file) {
            written(typeface.sized(9.0), "Sphinx of\nblack quartz,\njudge my vow");
        }
    }
}

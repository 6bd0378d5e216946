//! Bakes the glyph atlases and the sprite table, so that the program parses no font and reads no
//! file when it starts. A missing glyph or a bad PNG fails the build.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fontdue::{Font, FontSettings};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{GrayImage, Luma};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The interface is drawn at these whole scales, each with glyphs of its own, so text stays crisp.
const SCALES: [u32; 4] = [1, 2, 3, 4];
const SYMBOLS: &str = "±°×·…−←↑→↓↶↷◀▶❚☰✕\u{FFFD}";

/// One text style, in the order of `gfx::Style`.
struct Style {
    font: &'static [u8],
    pixels: u32,
    /// File names and IDs appear in the smaller styles, so those have accented letters too.
    latin1: bool,
}

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("faces.rs"), bake_faces(&out)?)?;
    fs::write(out.join("sprites.rs"), list_sprites()?)?;

    println!("cargo::rerun-if-changed=assets/sprites");
    println!("cargo::rustc-check-cfg=cfg(x11)");
    if env::var("CARGO_CFG_UNIX").is_ok() && env::var("CARGO_CFG_TARGET_OS")? != "macos" {
        println!("cargo::rustc-cfg=x11");
    }
    if env::var("CARGO_CFG_WINDOWS").is_ok()
        && let Err(error) = embed_windows_resources(&out)
    {
        println!("cargo::warning=the .exe will show no icon in Explorer: {error}");
    }
    Ok(())
}

/// Asks Windows 11 not to make a console on a double click. Older versions ignore it.
const MANIFEST: &str = r#"<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
<application xmlns="urn:schemas-microsoft-com:asm.v3"><windowsSettings>
<consoleAllocationPolicy xmlns="http://schemas.microsoft.com/SMI/2024/WindowsSettings">detached</consoleAllocationPolicy>
</windowsSettings></application></assembly>"#;

fn embed_windows_resources(out: &Path) -> Result<()> {
    let source = "assets/sprites/icon.png";
    let (png, (width, height)) = (fs::read(source)?, image::image_dimensions(source)?);
    // An icon file with one picture of 32 bits a pixel, which may be a PNG.
    let mut icon = vec![0, 0, 1, 0, 1, 0, width.try_into()?, height.try_into()?, 0, 0, 1, 0, 32, 0];
    let start_of_picture = icon.len() as u32 + 8;
    icon.extend((png.len() as u32).to_le_bytes());
    icon.extend(start_of_picture.to_le_bytes());
    icon.extend(png);
    let path = out.join("icon.ico");
    fs::write(&path, icon)?;
    let mut resources = winresource::WindowsResource::new();
    Ok(resources.set_icon(&path.to_string_lossy()).set_manifest(MANIFEST).compile()?)
}

fn bake_faces(out: &Path) -> Result<String> {
    let styles = [
        Style { font: dejavu::sans::regular(), pixels: 11, latin1: true },
        Style { font: dejavu::sans::regular(), pixels: 13, latin1: true },
        Style { font: dejavu::sans::bold(), pixels: 18, latin1: false },
    ];
    let mut table = String::from("[");
    for style in styles {
        let font = Font::from_bytes(style.font, FontSettings::default())?;
        let accented = ('À'..='ÿ').filter(|_| style.latin1);
        let mut characters: Vec<char> =
            (' '..='~').chain(accented).chain(SYMBOLS.chars()).collect();
        characters.sort_unstable();
        characters.dedup();
        table.push('[');
        for scale in SCALES {
            table += &bake_face(&font, style.pixels * scale, &characters, out)?;
        }
        table.push_str("],");
    }
    Ok(table + "]")
}

/// Packs the glyphs into rows of one grey PNG, and returns the source of a `Face`.
fn bake_face(font: &Font, pixels: u32, characters: &[char], out: &Path) -> Result<String> {
    let (width, row_height) = (pixels * 16, pixels * 3 / 2);
    let mut atlas = GrayImage::new(width, row_height * characters.len() as u32);
    let mut glyphs = String::new();
    let (mut x, mut y) = (0, 0);
    for &character in characters {
        if !font.has_glyph(character) {
            return Err(format!("the font has no glyph for {character:?}").into());
        }
        let (metrics, coverage) = font.rasterize(character, pixels as f32);
        let (w, h) = (metrics.width as u32, metrics.height as u32);
        if x + w > width {
            (x, y) = (0, y + row_height);
        }
        for (index, &value) in (0..).zip(&coverage) {
            atlas.put_pixel(x + index % w, y + index / w, Luma([toned(value, pixels)]));
        }
        let (left, top) = (metrics.xmin, -metrics.ymin - h as i32);
        let advance = metrics.advance_width.round();
        write!(
            glyphs,
            "Glyph {{ character: {character:?}, x: {x}, y: {y}, width: {w}, height: {h}, \
             left: {left}, top: {top}, advance: {advance} }},"
        )?;
        x += w + 1;
    }

    let path = out.join(format!("atlas-{}-{pixels}.png", font.file_hash()));
    let file = fs::File::create(&path)?;
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
    let used = image::imageops::crop_imm(&atlas, 0, 0, width, y + row_height);
    used.to_image().write_with_encoder(encoder)?;
    Ok(format!("Face {{ size: {pixels}, png: include_bytes!({path:?}), glyphs: &[{glyphs}] }},"))
}

/// Lifts faint coverage, because light text on a dark ground looks thin when blended without
/// gamma. It keeps only as many levels as the eye tells apart, since those compress far better.
fn toned(coverage: u8, pixels: u32) -> u8 {
    let (linear, steps) = (f32::from(coverage) / 255.0, if pixels < 30 { 15 } else { 5 });
    ((0.6 * linear + 0.4 * linear.sqrt()) * f32::from(steps)).round() as u8 * (255 / steps)
}

/// Returns the source of the sprite table, sorted by name, and of a constant for each sprite.
/// `NAME@2x.png` has twice the detail.
fn list_sprites() -> Result<String> {
    let folder = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("assets/sprites");
    let mut entries = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let file_name = path.file_name().and_then(|name| name.to_str());
        let Some(stem) = file_name.and_then(|name| name.strip_suffix(".png")) else { continue };
        let image = image::open(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let (name, density) = stem.strip_suffix("@2x").map_or((stem, 1), |name| (name, 2));
        let (width, height) = (image.width(), image.height());
        if width.max(height) > 2048 {
            return Err(format!("{}: a side is over 2048 pixels", path.display()).into());
        }
        let entry = format!(
            "Entry {{ name: {name:?}, width: {width}, height: {height}, density: {density}, \
             picture: Picture::Png(include_bytes!({path:?})) }},"
        );
        entries.insert(name.to_owned(), entry);
    }

    let mut source = format!("static BUILT_IN: [Entry; {}] = [", entries.len());
    source.extend(entries.values().map(String::as_str));
    source.push_str("]; impl Sprite {");
    for (index, name) in entries.keys().enumerate() {
        writeln!(source, "/// The built-in sprite `{name}`.")?;
        writeln!(source, "pub const {}: Self = Self(&BUILT_IN[{index}]);", constant_name(name))?;
    }
    Ok(source + "}")
}

/// `lobsterRegular-walk0` becomes `LOBSTER_REGULAR_WALK0`.
fn constant_name(name: &str) -> String {
    let mut constant = String::new();
    for character in name.chars() {
        if character.is_ascii_uppercase() {
            constant.push('_');
        }
        constant.push(if character == '-' { '_' } else { character.to_ascii_uppercase() });
    }
    constant
}

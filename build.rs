//! Lists the sprites, so that each is a constant and the program reads no file when it starts.
//! A bad PNG fails the build. On Windows, this also gives the program its icon.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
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
        writeln!(
            source,
            "pub const {}: Self = Self::whole(&BUILT_IN[{index}]);",
            constant_name(name)
        )?;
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

//! Small pieces of parsing that every format shares.

/// What follows `prefix` in `text`, if that starts with it in any letter case.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The `1.05` of `#Life 1.05`.
pub fn life_version(line: &str) -> Option<&str> {
    let rest = after(line.trim_start().strip_prefix('#')?.trim_start(), "Life")?;
    rest.split_whitespace().next().filter(|version| version.starts_with("1."))
}

//! Life's verdicts and names against the Life Lexicon that comes with Golly.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use pixtank::life::{Fate, Life, Verdict};

use crate::life_rules::opened;
use crate::life_verdicts::settle;
use crate::support::files_in;

const LEXICON: &str = "/usr/share/golly/Help/Lexicon";

/// The entries whose first picture does not do what their heading states, and why.
const EXCEPTIONS: &[(&str, &[&str])] = &[
    (
        "A fuse or a wick has its period only if it is endless, and the picture shows a piece",
        &["ants", "baker", "beacon maker", "boat maker", "cow", "harvester", "washerwoman"],
    ),
    ("The same, though this piece happens to be an oscillator of that period", &["turning toads"]),
    ("A gun or a puffer grows for ever", &["Simkin glider gun", "new gun", "pufferfish"]),
    (
        "The period is that of a device, which is shown with a glider that flies off",
        &[
            "boojum reflector",
            "buckaroo",
            "natural Heisenburp",
            "p11 bumper",
            "p4 bumper",
            "p5 bouncer",
            "p6 bouncer",
            "p6 bumper",
            "p7 bouncer",
            "p7 bumper",
        ],
    ),
    ("The picture is the pre-pulsar, without the spaceships that push it", &["PPS"]),
    ("Its population repeats from one day before its cells have settled", &["blom"]),
];

struct Entry {
    name: String,
    /// What stands in brackets behind the name, such as `c/4 diagonally, p4`.
    claim: String,
    picture: String,
}

fn without_tags(html: &str) -> String {
    let pieces = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    pieces.collect::<String>().replace('\n', " ")
}

fn entries() -> Vec<Entry> {
    let entry = |html: &str| {
        let (name, rest) = html.split_once("<b>")?.1.split_once("</b>")?;
        let picture = rest.split_once("\"lexpatt:\">")?.1.split_once("</a>")?.0.to_owned();
        let text = without_tags(rest);
        let claim = text.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(") "));
        let claim = claim.map_or("", |(claim, _)| claim).to_owned();
        Some(Entry { name: without_tags(name), claim, picture })
    };
    let pages = files_in(Path::new(LEXICON)).into_iter().map(|page| fs::read(page).unwrap());
    let text: String = pages.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect();
    text.split("<p><a name=").filter_map(entry).collect()
}

/// Whether the verdict bears out a claim such as `p30`, `2c/5 orthogonally, p5` or
/// `stabilizes at time 1103`.
fn agrees(claim: &str, verdict: Verdict) -> bool {
    if let Some(day) = claim.strip_prefix("stabilizes at time ") {
        return day.parse() == Ok(verdict.since);
    }
    let (speed, period) = claim.rsplit_once('p').unwrap();
    let speed = speed.trim_end_matches(", ").trim_end_matches("ly");
    let is_right_kind = match verdict.fate {
        Fate::Still | Fate::Period(_) => speed.is_empty(),
        Fate::Spaceship { .. } => {
            !speed.is_empty() && verdict.to_string().contains(&format!(" at {speed} "))
        }
        _ => false,
    };
    is_right_kind && period.parse() == Ok(verdict.fate.period())
}

fn world(entry: &Entry) -> Life {
    opened(entry.picture.as_bytes()).unwrap_or_else(|cause| panic!("{}: {cause}", entry.name))
}

#[test]
#[ignore = "needs Debian's golly package"]
fn verdicts_agree_with_the_lexicon() {
    let claims: Vec<Entry> = entries().into_iter().filter(|it| !it.claim.is_empty()).collect();
    let mut others = BTreeMap::new();
    for entry in &claims {
        let days = if entry.claim.starts_with("stabilizes") { 100_000 } else { 5000 };
        let verdict = settle(&mut world(entry), days);
        if !verdict.is_some_and(|verdict| agrees(&entry.claim, verdict)) {
            let said = verdict.map_or("no verdict".to_owned(), |verdict| verdict.to_string());
            others.insert(entry.name.as_str(), format!("{}: {said}", entry.claim));
        }
    }
    println!("{} of {} agree", claims.len() - others.len(), claims.len());
    let mut excepted: Vec<&str> = EXCEPTIONS.iter().flat_map(|(_, names)| names.to_vec()).collect();
    excepted.sort_unstable();
    assert!(claims.len() > 300);
    assert_eq!(others.keys().copied().collect::<Vec<_>>(), excepted, "{others:#?}");
}

#[test]
#[ignore = "needs Debian's golly package"]
fn the_census_names_objects_as_the_lexicon_does() {
    let mut named = 0;
    for entry in entries().iter().filter(|entry| !entry.claim.is_empty()) {
        let mut life = world(entry);
        if settle(&mut life, 40).is_none_or(|verdict| verdict.since > 0) {
            continue;
        }
        if let [kind] = &life.remains().unwrap().census().unwrap().kinds[..]
            && let (Some(name), [_]) = (kind.name, &kind.places[..])
        {
            let in_full = match entry.name.as_str() {
                "LWSS" => "lightweight spaceship",
                "MWSS" => "middleweight spaceship",
                "HWSS" => "heavyweight spaceship",
                "eater1" => "eater",
                name => name,
            };
            assert_eq!(name, in_full);
            named += 1;
        }
    }
    // All but the half-bakery, whose entry has no picture.
    assert_eq!(named, 35);
}

//! Pattern files as people write them by hand, export them from programs or copy them from forums.

use image::{ImageFormat, Rgba, RgbaImage};
use pixtank::internal::read_pattern;
use pixtank::life::{Edges, Rule};

use crate::life_files::at_origin;
use crate::life_rules::{Cells, cells_of, opened};

const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

fn shape(file: &str) -> Cells {
    at_origin(&cells_of(&opened(file.as_bytes()).unwrap_or_else(|cause| panic!("{file}\n{cause}"))))
}

fn warning(file: &str) -> Option<String> {
    read_pattern(file.as_bytes()).unwrap().warning
}

#[test]
fn any_two_symbols_draw_a_picture_however_it_is_spaced_and_whatever_surrounds_it() {
    let alphabets =
        [".O", ".*", ".#", ".X", "-x", "_@", "01", ".0", "-+", "□■", "⬜⬛", "bo", "ox"];
    let tops = [
        "",
        "3 3\n",
        "3x3\n",
        "3\n3\n",
        "20,20\n",
        "10 10\n",
        "Glider\n======\n\n",
        "# A glider\n#\n",
        "// found in 1970\n",
        "!Name: glider\n",
        "width: 3\nheight: 3\n",
        "x = 3, y = 3\n",
        "```\n",
    ];
    let bottoms = ["", "\n", "\n\nIt moves, at c/4.\n", "\n# the end\n", "\n```\n"];
    for alphabet in alphabets {
        let [dead, alive] = [0, 1].map(|at| alphabet.chars().nth(at).unwrap().to_string());
        for gap in ["", " ", ",", ", ", ";", "\t", "|"] {
            let cell = |x, y| if GLIDER.contains(&(x, y)) { &*alive } else { &*dead };
            let rows = [0, 1, 2].map(|y| [0, 1, 2].map(|x| cell(x, y)).join(gap)).join("\n");
            for (top, bottom) in tops.iter().flat_map(|top| bottoms.map(|bottom| (top, bottom))) {
                let file = format!("{top}{rows}{bottom}");
                assert_eq!(shape(&file), GLIDER.into(), "{file}");
            }
        }
    }
}

#[test]
fn a_glider_is_a_glider_in_every_other_shape() {
    let files = [
        " #\n  #\n###",
        "# A glider\n #\n  #\n###",
        ".$.\n..$\n$$$",
        "# glider\n *\n  *\n***",
        "\t o\n\t  o\n\tooo",
        ",x,\n,,x\nx,x,x",
        "\tx\n\t\tx\nx\tx\tx",
        "+---+\n| o |\n|  o|\n|ooo|\n+---+",
        "| |X| |\n| | |X|\n|X|X|X|",
        "a,b,c\n0,1,0\n0,0,1\n1,1,1",
        "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\"",
        "0,1,0\n\n0,0,1\n\n1,1,1",
        "10\n3\n0100000000\n0010000000\n1110000000",
        "0.0 1.0 0.0\n0.0 0.0 1.0\n1.0 1.0 1.0",
        "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE",
        "[[0,1,0],[0,0,1],[1,1,1]]",
        "[[0 1 0]\n [0 0 1]\n [1 1 1]]",
        "glider = [[0, 1, 0],\n          [0, 0, 1],\n          [1, 1, 1]]",
        "int g[3][3] = {\n  {0,1,0},\n  {0,0,1},\n  {1,1,1},\n};",
        "{\"name\": \"glider\", \"size\": [3, 3], \"cells\": [[\n0,\n1,\n0\n], [0,0,1], [1,1,1]]}",
        "[[false,true,false],[false,false,true],[true,true,true]]",
        "rows = [\".#.\",\n  \"..#\",\n  \"###\"]",
        "[code].O.\n..O\nOOO[/code]",
        "1 0\n2 1\n0 2\n1 2\n2 2",
        "x,y\n1,0\n2,1\n0,2\n1,2\n2,2",
        "x,y\n1.0,0.0\n2.0,1.0\n0.0,2.0\n1.0,2.0\n2e0,2e0",
        "row col\n0 1\n1 2\n2 0\n2 1\n2 2",
        "A glider\n5\n(0, -1)\n(1, 0)\n(-1, 1)\n(0, 1)\n(1, 1)",
        "cells = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]",
        "cells = [(1, 0),\n(2, 1),\n(0, 2),\n(1, 2),\n(2, 2)]",
        "11 10\n12 11\n10 12\n11 12\n12 12",
        "#Life 1.06\n1,0\n2,1\n0,2\n1,2\n2,2",
        "#P-1,-1\n.*\n#P 1 0\n*\n#P -1, 1\n***\nThat is all.",
        "3 3\nbo$2bo$3o!",
        "[code]bo$2bo$3o![/code]",
        "Put it at x = 7, y = 9 and watch.\nThen wait.\nbo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23:T0,0\nbo$2bo$3o!",
        "x=3y=3\nbo$2bo$3o!",
        "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#SPEED 20\n#L .A$..\n#L A$3A",
        "-1,1,-1\n-1,-1,1\n1,1,1",
        "_____\n| # |\n|  #|\n|###|\n_____",
        "\"\",\"x\",\"y\"\n\"1\",1,0\n\"2\",2,1\n\"3\",0,2\n\"4\",1,2\n\"5\",2,2",
        ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
        "P1\n# a glider\n4 3\n010000\n101110",
        "[[0,1,0], # the top\n [0,0,1],\n [1,1,1]]",
        "!Name: glider\n!It also flies under rule: B36/S23\n.O..\n..O\nOOO",
        "xq4_456",
        "The glider:\nhttps://catagolue.hatsya.com/object/xq4_456/b3s23",
    ];
    for file in files {
        assert_eq!(shape(file), GLIDER.into(), "{file}");
        assert_eq!(warning(file), None, "{file}");
    }
}

#[test]
fn a_guess_comes_with_a_warning() {
    let guesses = [
        ("oxo\noox\nxxx", "o was read as a dead cell"),
        ("  *\n    *\n* * *", "every other column"),
        ("20 20\n1 0\n2 1\n0 2\n1 2\n2 2", "taken for a size"),
        ("xXx\nxxX\nXXX", "x was read as a dead cell"),
        (">12\n010\n001\n111\n\n>10", "line 6 was skipped"),
        (">10\n0 1 0\n0 0 1\n1 1 1", "line 1 was skipped"),
        (".O. is the top\n.O.\n..O\nOOO", "line 1 was skipped"),
        (".O.\n..O\nOOO\n\nXX", "line 5 was skipped"),
        ("2o$2o$ and then\nbo$2bo$3o!", "line 1 was skipped"),
        (".O..\n..O\nOOO", "not equally long"),
        (".O\n ..O\nOOO", "not equally long"),
        ("010\n\n001\n111", "blank lines between the rows were skipped"),
        ("x = 3, y = 3\nbo$2bo$3o7!", "the count before the closing !"),
        ("!Rule: B2/S\n.O.\n..O\nOOO", "the rule B2/S was taken from the text"),
        ("By the rule: 1/3 of them live\n.O.\n..O\nOOO", "the rule B3/S1 was taken"),
    ];
    for (file, words) in guesses {
        assert_eq!(shape(file), GLIDER.into(), "{file}");
        assert!(warning(file).unwrap().contains(words), "{file}");
    }
}

#[test]
fn what_is_in_doubt_is_never_read_in_silence() {
    let files = [
        ("My glider\n*********\n.*.\n..*\n***", "not equally long"),
        ("#######\n# ship\n#######\n##.\n#.#\n.##", "line 2 was skipped"),
        ("1001 1001\n1100 1100", "read as coordinates"),
        (".O.\n\n..O\n\nOOO", "read as dead rows"),
        ("3 3\n1 0\n2 1\n0 2\n1 2\n2 2", "taken for a cell"),
        ("# A glider\n#\n #\n  #\n###", "the # on line 2"),
        ("[window]\nname = main\nflags = [\n  1,\n  0\n]\nwide = no", "only lines 4 to 5"),
    ];
    for (file, words) in files {
        assert!(warning(file).is_some_and(|it| it.contains(words)), "{file}");
    }
}

#[test]
fn a_png_is_a_pattern_with_a_pixel_for_each_cell() {
    const BLACK: [u8; 4] = [0, 0, 0, 255];
    const WHITE: [u8; 4] = [255; 4];
    const YELLOW: [u8; 4] = [255, 255, 0, 255];
    let png = |alive, dead| {
        let color = |x: i64, y: i64| if GLIDER.contains(&(x - 1, y - 1)) { alive } else { dead };
        let picture = RgbaImage::from_fn(6, 5, |x, y| Rgba(color(x.into(), y.into())));
        let mut file = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut file, ImageFormat::Png).unwrap();
        file.into_inner()
    };
    let cases = [
        (BLACK, WHITE, false),
        (YELLOW, WHITE, false),
        (BLACK, [0; 4], false),
        (WHITE, BLACK, true),
        (WHITE, [0; 4], true),
    ];
    for (alive, dead, is_guessed) in cases {
        let file = png(alive, dead);
        assert_eq!(at_origin(&cells_of(&opened(&file).unwrap())), GLIDER.into(), "{alive:?}");
        assert_eq!(read_pattern(&file[..]).unwrap().warning.is_some(), is_guessed, "{alive:?}");
    }
    assert_eq!(opened(&png(WHITE, WHITE)).unwrap().population(), 0);
    assert!(opened(&png(BLACK, WHITE)[..40]).unwrap_err().to_string().contains("PNG"));
}

#[test]
fn a_rule_is_never_dropped() {
    let files = [
        "Code: Select allx = 3, y = 1, rule = B36/S23\n3o!",
        "Try this one: x = 3, y = 1, rule = B36/S23 3o! It blinks.",
        "> x = 3, y = 1, rule = B36/S23\n> 3o!",
        "`x = 3, y = 1, rule = B36/S23\n3o!`",
        "#N Blinker x = 3, y = 1, rule = B36/S23\n3o!",
        "x = 3, y = 1, h = 0, rule = B36/S23, name = a blinker\n3o!",
        "x: 3, y: 1, rule: B36/S23\n3o!",
        "x = 3, y = 2, rule = B36/S23\nooo\n...",
        "Rule: HighLife\n###",
        "B36/S23\n1 1 1\n0 0 0",
        "{\"rule\": \"B36/S23\", \"cells\": [[0, 0], [1, 0], [2, 0]]}",
        "#MCell 4.20\n#GAME Life\n#RULE 23/36\n#L 3A",
        "xp2_111/b36s23",
    ];
    for file in files {
        let life = opened(file.as_bytes()).unwrap_or_else(|cause| panic!("{file}\n{cause}"));
        assert_eq!(life.rule(), "B36/S23".parse::<Rule>().unwrap(), "{file}");
        assert_eq!(cells_of(&life), Cells::from([(0, 0), (1, 0), (2, 0)]), "{file}");
    }
}

#[test]
fn an_mcell_board_is_kept_and_the_pattern_is_in_its_middle() {
    let life = opened(b"#MCell 4.20\n#GAME Life\n#BOARD 9x6\n#WRAP 1\n#L 4A$A").unwrap();
    assert_eq!((life.edges(), life.size().to_string()), (Edges::Wrap, "9x6".to_owned()));
    assert_eq!(cells_of(&life).first(), Some(&(-1, -1)));
}

#[test]
fn a_refusal_names_the_true_cause() {
    let files = [
        ("name,age\nAda,36\nAlan,41", "no rows drawn in two symbols"),
        (
            "0,1,2\n0,1,0\n1,1,0",
            "line 1: the cells are drawn with '0' and '1', but this row also has '2'",
        ),
        (
            ".O.\n..O\nOOk",
            "line 3: the cells are drawn with '.' and 'O', but this row also has 'k'",
        ),
        ("#DIV/0!,1,0\n0,0,1\n1,1,1", "line 1: the cells are drawn with '0' and '1', but"),
        ("x,y\n#DIV/0!,0\n2,1\n0,2\n1,2\n2,2", "line 2: a cell must be two whole numbers"),
        (".O.\nOOO\nand then\nOO.\nOO.", "line 3: text stands between rows"),
        ("0 0\n0 1\n1 0", "may be coordinates or rows"),
        ("[[0,1],[1,1],[1,what]]", "row 3 of the list"),
        ("Rule: 345/2/4\n.O.\nOOO", "Generations"),
        ("#MCell 4.20\n#GAME Larger than Life\n#L A", "Larger than Life"),
        ("NaN,0,1,1\n1,1,1,0\n0,1,0,0", "line 1: the cells are drawn"),
        ("x,y\nn/a,0\n2,1\n0,2\n1,2\n2,2", "line 2: a cell must be two whole numbers"),
        ("x,y\n1,0\n2,\n0,2\n1,2\n2,2", "line 3: a cell must be two whole numbers"),
        ("4 5\n5 5\nand then\n9 9", "line 4: text stands between"),
        ("[[NaN,1,0],\n[0,1,0],\n[1,1,0]]", "row 1 of the list"),
        ("x,y", "no rows drawn in two symbols"),
        (" \n", "it is empty"),
        ("xs5_33", "names 5 cells but holds 4"),
        ("xs4_33\nxp2_7", "a second apgcode"),
        ("GIF89a\0\0\0\rdata", "not a Life pattern"),
        ("fn main() {\n    go();\n}\n", "not a Life pattern"),
    ];
    for (file, cause) in files {
        let refusal =
            opened(file.as_bytes()).map(|life| cells_of(&life)).expect_err(file).to_string();
        assert!(refusal.contains(cause), "{file}\n{refusal}");
    }
}

#[test]
fn a_rule_in_prose_may_have_spaces_in_it() {
    for (prose, rule) in [
        ("Rule: B36, S23", "B36/S23"),
        ("Rules: S23, B36", "B36/S23"),
        ("rule: B36 / S23", "B36/S23"),
        ("rule: B36/S23 4 gliders", "B36/S23"),
        ("B36/S23 (HighLife)", "B36/S23"),
        ("rule: Day & Night, as usual", "B3678/S34678"),
    ] {
        let state = crate::support::json_of("life -", format!("{prose}\n.O.\n..O\nOOO"));
        assert_eq!(state["rule"], rule, "{prose}");
    }
    assert!(warning("rule: WireWorld\n.O.\n..O\nOOO").is_some_and(|it| it.contains("WireWorld")));
}

#[test]
fn a_blinker_is_a_blinker_however_short_its_file() {
    for file in ["2 1\n1 1\n0 1", "x = 3, y = 1\nOOO"] {
        assert_eq!(shape(file), shape("3o!"), "{file}");
    }
}

//! Wrong and ambiguous files.

use ladderwalk::formats::{Format, Problem, Reader, read};

use crate::common::{Random, check};

/// A text, and how its error begins and what else that holds.
const WRONG: &[(&str, &str, &str)] = &[
    ("4b 25\n13 46", "line 1", "4b"),
    ("l3 46\n4 25", "line 1", "l3"),
    ("Ladr,4,25\nLadder,13,46", "line 1", "Ladr"),
    ("4 25\n13\n", "line 2", "count says 13"),
    ("4 25\n13 46 7\n", "line 2", "13 46 7"),
    ("4 25\nfour twenty\n", "line 2", "four twenty"),
    ("4 25\n13.5 46", "line 2", "13.5"),
    ("4 25\n1.000 46", "line 2", "1.000"),
    ("4 25\n\"1,000\"\n", "line 2", "1,000"),
    ("4 25\n46 <- 13", "line 2", "<"),
    ("4 25\nLadder #1: 13 46", "line 2", "#"),
    ("4 25\n/* 13 46", "line 2", "/"),
    ("4 25\n13 99999999999999999999", "line 2", "9999"),
    ("4 25\n13 46\n23 -1", "line 3", "23 to -1"),
    ("snakes\n27 5\n4 25", "line 3", "snake from 4 to 25 goes up"),
    ("from,to\n4,25\n13,\n", "line 3", "both ends"),
    ("from,to\n4,25,7\n", "line 2", "no more columns"),
    ("from,to,type\n4,25,rope\n", "line 2", "rope"),
    ("top,bottom\n25,4\n", "line 2", "snake or a ladder"),
    ("2\n1\n4 25\n1\n27 5", "line 1", "2 boards, but 1"),
    ("1\n1\n27 5\n1\n4 25", "line 3", "ladder from 27 to 5"),
    ("1\n9999999999999\n4 25\n0", "line 2", "9999999999999 jumps"),
    ("3, 22, 5, 8", "line 1", "--format moves or --format pairs"),
    ("[[4, 3], [1, 4]]", "line 1", "--format matrix or --format pairs"),
    ("1 2\n4 25\n27 5\n40 3", "line 1", "--format baekjoon or --format pairs"),
    ("-1 -1 -1\n-1 -1 19\n-1 -1 -1", "line 2, row 2, column 3", "4 to 19"),
    ("-1,-1,-1\n-1,,9\n-1,-1,-1", "line 2", "row 2 has 2 cells"),
    ("-1,-1,\n-1,9,\n-1,4,", "line 1", "row 1 has 2 cells"),
    ("{\"jumps\": [[4, 25],\n {}]}", "line 2", "{}"),
    ("-1 -1 -1\n-1 x 9\n-1 -1 -1", "line 2", "\"x\""),
    ("[-1, 3,, -1, -1]", "line 1", "two commas"),
    ("-1,3,,-1,-1", "line 1", "empty"),
    ("[[4, 25],\n [13, 46]", "line 1", "closing bracket"),
    ("[[4, 25]]\n13 46", "line 2", "13"),
    ("{\"jumps\": {\"4\": 25,\n \"4\": 30}}", "line 2", "two jumps"),
    ("[snakes]\n27 = 5\n27 = 6", "line 3", "two jumps"),
    ("{\"squares\": 30,\n \"squares\": 40}", "line 2", "squares"),
    ("{\"squares\": 30,\n \"colour\": 4}", "line 2", "\"colour\"; the keys are squares"),
    ("snakes = {27: 5}\nladers = {4: 25}", "line 2", "laders"),
    ("jumps = []\ndie = \"0\"", "line 2", "no faces"),
    ("jumps = []\novershoot = \"wrap\"", "line 2", "stay, win, bounce"),
    ("jumps = []\nsquares = 5000000000", "line 2", "limit"),
    ("jumps = []\nstart = 101", "line 2", "101"),
    ("4 25\n\u{1b}[31m 7", "line 2", "not text"),
    ("4,25\n#N/A,46", "line 2", "#N/A"),
    ("from,to\n4,25\n\"#REF!\",46", "line 3", "#REF!"),
    ("4,25\n23,(20)", "line 2", "(20)"),
    ("4 25\n#N/A 46", "line 2", "#N/A"),
    ("4,25\n23,(20.00)", "line 2", "(20.00)"),
    ("4,25\n23,20-", "line 2", "20-"),
    ("4,25\n13,1.23E+06", "line 2", "1.23E+06"),
    ("x,-1,-1\n-1,-1,9\n-1,-1,-1", "line 1", "-1 or the number"),
    ("from,to\n4,2\x005", "line 2", "not text"),
    ("snakeHeads = (61, 92)\nsnakeTails = (14, 40)", "line 1", "snakeHeads"),
    ("starts = [3, 11]\nends = [60, 88]", "line 1", "starts"),
    ("ladders = {6: 31}\nsnake_lengths = {47: 12}", "line 2", "snake_lengths"),
    ("ladders = {6: 31}\nLADDER_AREA = (8, 90)", "line 2", "LADDER_AREA"),
    ("easy = {3: 70}\nhard = {8: 15}", "line 2", "two boards"),
    ("ladders = {3: 70}\nladders = {8: 15}", "line 2", "two boards"),
    ("a = {ladders: {3: 70}}\nb = {snakes: {80: 15}}", "line 2", "two boards"),
    ("[ladder_colors]\n4 = 25", "line 1", "ladder_colors"),
    ("note from to\nx=y 4 25", "line 2", "y"),
    ("[snakes.colors]\n27 = 5", "line 1", "snakes.colors"),
    ("[[jumps]]\nfrom = 4\nto 7 = 25", "line 3", "not valid toml"),
    ("start;Distance\n20;65", "line 1", "Distance"),
    ("overshot: bounce\n5 42", "line 1", "overshot"),
    ("exact = true\n5 42", "line 1", "exact"),
    ("dice = 2\n5 42", "line 1", "2d6"),
    ("moves[2] = 21", "line 1", "counts from 0"),
    ("int[] b = new int[CELLS];\nb[2] = 21;", "line 2", "counts from 0"),
    ("b = [-1] * 30\nb[2] = 21\nb[foot] = 25", "line 3", "foot"),
    ("n = 6\nb = [-1] * n * n\nb[1] = 3", "line 2", "* n * n"),
    ("(-1,-1),(-1,3)", "line 1", "a row on each line"),
    ("[-1 -1 -1; -1 -1 8; -1 5 -1]", "line 1", "a row on each line"),
    ("\"[-1,-1]\",\"[-1,3]\"", "line 1", "a row on each line"),
    ("\"[ [-1.0,-1], [-1,3] ]\"", "line 1", "-1 or the number"),
    ("[-1, 4-1, -1, -1]", "line 1", "4-1"),
    ("'[[-1,-1],[-1,x]]'", "line 1", "-1 or the number"),
    ("board.addSnake(5, 27)", "line 1", "snake from 5 to 27"),
    ("[[4, 25]]\nsquares =", "line 2", "="),
    ("4 25\nenter = 7", "line 2", "never give"),
    ("4 25\nskip = 19, 101", "line 2", "101"),
    ("cell,move\n4,47\n13,57", "line 1", "cell,move"),
    ("from,advance\n4,47", "line 1", "advance"),
    ("Koniec;Pole;Uwagi\n25;4;", "line 1", "Koniec"),
    ("End game\n25 4", "line 1", "End game"),
    ("# to from\n25 4", "line 1", "turn every jump round"),
    ("// [to, from]\n[[25, 4]]", "line 1", "turn every jump round"),
    ("id,from,to\n1,4,25\n#2,13,46", "line 3", "a space after the #"),
    ("squares = 5000\n\"1,200\",\"2,300\"", "line 2", "thousands"),
    ("overshoot rule: bounce back\n4 25", "line 1", "overshoot rule"),
    ("ending = 'an exact throw'\njumps = []", "line 1", "ending"),
    ("60\n4 25", "line 1", "squares = 60"),
    ("4 25\n13 +40", "line 2", "+40"),
    ("from,to\n4,+40", "line 2", "+40"),
    ("[ladders]\n4 = +40", "line 2", "+40"),
    ("ladder[4] = +40", "line 1", "+40"),
    ("4,25\n1_3,46", "line 2", "1_3"),
    ("[[4, 25],\n [1_3, 46]]", "line 2", "1_3"),
    ("{\"ladders\": {\"1_3\": 46}}", "line 1", "1_3"),
    ("[ladders]\n1_3 = 46", "line 2", "1_3"),
    ("{\"ladders\": [[4, 25]],\n \"sidebar\": {\"size\": 64}}", "line 2", "sidebar.size"),
    ("ladders = [(4, 25)]\nsidebar.size = 64", "line 2", "sidebar.size"),
    ("sidebar:\n  size: 64\nladders:\n  - 4: 25", "line 2", "sidebar"),
    ("[font]\nsize = 48\n4 25", "line 2", "font"),
    ("{\"ladders\": [[4, 25]],\n \"snake_look\": {\"size\": 64}}", "line 2", "snake_look.size"),
    ("jumps = [Snake(5, 27)]", "line 1", "snake from 5 to 27"),
    ("[sidebar]\nsize = 64", "line 2", "size"),
    ("star = 3\n4 25", "line 1", "star"),
    ("hello", "the file is empty", ""),
    ("# only a comment", "the file is empty", ""),
    ("PK\u{3}\u{4}\0\0", "line 1: this is not text", "CSV"),
];

#[test]
fn a_wrong_file_gets_its_place_its_text_and_what_was_expected() {
    let is_told = |&&(text, place, words): &&(&str, &str, &str)| {
        read(text).is_err_and(|error| {
            error.to_string().starts_with(place) && error.to_string().contains(words)
        })
    };
    let wrong: Vec<_> = WRONG
        .iter()
        .filter(|case| !is_told(case))
        .map(|case| {
            format!(
                "{case:?}: {:?}",
                read(case.0).map(|board| board.jumps().to_vec()).map_err(|e| e.to_string())
            )
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_error_names_the_file_that_it_is_in() {
    let error = Reader::new().read([("a.txt", "4 25"), ("b.txt", "\n4 30")]).unwrap_err();
    assert_eq!((error.file(), error.line()), ("b.txt", Some(2)));
    let error = Reader::new().read([("a", "squares = 30"), ("b", "squares = 40")]).unwrap_err();
    assert!(matches!(error.problem(), Problem::Conflict { key: "squares", .. }));
}

#[test]
fn a_named_format_is_read_by_its_library_alone() {
    for (named, text) in [(Format::Json, "{jumps: [[4, 25]]}"), (Format::Toml, "jumps = {4: 25}")] {
        let error = Reader::new().format(named).read([("", text)]).unwrap_err();
        assert!(
            matches!(error.problem(), Problem::Syntax { format, .. } if *format == named),
            "{error}"
        );
        assert_eq!(read(text).unwrap().jumps(), [(4, 25)]);
    }
}

#[test]
fn an_error_can_quote_its_line_and_show_a_way_forward() {
    let told = format!("{:#}", read("4 25\n13\t4b # x\n").unwrap_err());
    assert!(told.contains("\n  2 | 13 4b # x\nA board can always be written like this"), "{told}");
}

#[test]
fn no_text_makes_a_reader_panic() {
    fn property(mut random: Random, noise: Vec<u8>) {
        let pieces = [
            "-1",
            "0",
            "1",
            "2",
            "4",
            "25",
            "4294967296",
            "-9223372036854775808",
            " ",
            " ",
            "\n",
            "\n",
            ",",
            ",",
            ";",
            ":",
            "=",
            "[",
            "]",
            "{",
            "}",
            "(",
            ")",
            "\"",
            "'",
            "#",
            "/*",
            "->",
            ".",
            "é",
            "−",
            "snakes",
            "ladder",
            "from",
            "to",
            "top",
            "die",
            "squares",
            "jumps",
        ];
        let soup: String = (0..random.below(25)).map(|_| random.pick(&pieces)).collect();
        let mut mangled = random.pick(WRONG).0.as_bytes().to_vec();
        let at = random.below(mangled.len());
        mangled.splice(at..at + random.below(2), random.pick(&pieces).bytes());
        let formats = [
            Format::Matrix,
            Format::Moves,
            Format::Pairs,
            Format::HackerRank,
            Format::Baekjoon,
            Format::Json,
            Format::Toml,
        ];
        for content in [soup.into_bytes(), mangled, noise] {
            for reader in [Reader::new(), Reader::new().format(random.pick(&formats))] {
                match reader.read([("", &content)]) {
                    Ok(boards) => assert_eq!(
                        read(ladderwalk::formats::to_json(boards[0].board())).as_ref(),
                        Ok(boards[0].board())
                    ),
                    Err(error) => {
                        assert!(!error.to_string().contains(char::is_control), "{error:?}")
                    }
                }
            }
        }
    }
    check(4000, property as fn(Random, Vec<u8>));
}

#[test]
fn bytes_that_are_not_text_are_never_guessed_at() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let text = "Змеи и лестницы\n4 25";
    let in_windows_1252 =
        [&b"4 25\n13\xA046"[..], b"\x961 \x961\n\x961 3", b"D\xE9part;Arriv\xE9e\n4;25"]
            .map(Vec::from);
    for bytes in [utf16(text), utf16("4 25"), utf16("[[4, 25]]")].into_iter().chain(in_windows_1252)
    {
        assert!(
            read(&bytes).unwrap_err().to_string().contains("save the file as UTF-8"),
            "{bytes:?}"
        );
    }
    for saved in [text.into(), utf16(&format!("\u{feff}{text}"))] {
        assert_eq!(read(saved).unwrap().jumps(), [(4, 25)]);
    }
}

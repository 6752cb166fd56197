//! One small board, written in many ways.

use ladderwalk::board::{Board, Overshoot};
use ladderwalk::formats::{Assumption, Format, Reader, read};

use crate::common::{Random, check};

const JUMPS: [(u32, u32); 3] = [(4, 25), (13, 46), (27, 5)];

const WAYS: &[&str] = &[
    "4 25\n13 46\n27 5",
    "4\t25\r13\t46\r27\t5\r",
    "4;25;\n13;46;\n27;5;\n;;\n",
    "4:25\n13 : 46\n27=>5",
    "4-25\n13 - 46\n27 → 5",
    "4,25\n13 46\n27;5",
    "(4, 25)\n(13, 46),\n(27, 5)",
    "[4, 25]\n[13, 46]\n[27, 5]",
    "'4','25'\n“13”,“46”\n\"27\",\"5\"",
    "4.0,25.00\n+13,046\n27,5",
    "sep=;\n4,0;25,0\n13,0;46,0\n27,0;5,0",
    "4E+00,2.5E+01\n13,46\n27,5e0",
    ",4,25\n,13,46\n,27,5",
    "Our board 2024\nExported 2024-03-01\n\n4 25\n13 46\n27 5",
    "Snakes and Ladders\nLadders (2):\n4 25\n13 46\nSNAKES\n1\n27 5",
    "[ladders]\n4 25\n13 46\n[snakes]\n27 5",
    "L 4 25\nl 13 46\nS 27 5",
    "4,25,ladder\n13,46,Ladder\n27,5,chute",
    "Ladder from 4 to 25\nladder to 46 from 13\nSnake: 27 -> 5",
    "START END\n4 25\n13 46\n27 5",
    "Destination;Square\n25;4\n46;13\n5;27",
    "To square,From square,Kind\n25,4,ladder\n46,13,ladder\n5,27,snake",
    ",src,dst\n0,4,25\n1,13,46\n2,27,5",
    "#,from,to,note\n1,4,25,\"short, 21 up\"\n2,13,46,\n3,27,5,ouch",
    "type,top,bottom\nladder,25,4\nladder,46,13\nsnake,27,5",
    "ladder_bottom,ladder_top,snake_head,snake_tail\n4,25,27,5\n13,46,,",
    "Ladders\nbottom top\n4 25\n13 46\nSnakes\nhead tail\n27 5",
    "| From | To |\n|---|---|\n| 4 | 25 |\n| 13 | 46 |\n| 27 | 5 |",
    "squares: 100\nladders:\n  - 4: 25\n  - 13: 46\nsnakes:\n  - 27: 5",
    "/* 1 2\n3 4 */ 4 25 // 5 6\n13 46 # 7 8\n#9 10\n27 5",
    "1\n2\n4 25\n13 46\n1\n27 5",
    "[[4,25],[13,46],[27,5],]",
    "{4: 25, '13': '46', 27: 5}",
    r#"[{"to": 25, "from": 4}, {"start": 13, "end": 46}, {"from": 27, "to": 5, "type": "snake"}]"#,
    "\u{200b} #,from,to\n1,4,25\n2,13,46\n3,27,5",
    "My board\nladders = ((4, 25), (13, 46))\nsnakes = ((27, 5),)",
    "let ladders: Vec<(u32, u32)> = vec![(4, 25), (13, 46)];\nlet snakes = vec![(27, 5)];",
    "int[][] ladders = new int[][]{{4, 25}, {13, 46}};\nint snakes[1][2] = {{27, 5}};",
    "export const snakePositions = new Map([[27, 5]]);\nconst LADDER_MAP = new Map([[4, 25], [13, 46]]);",
    "moves = np.array([[4, 25], [13, 46], [27, 5]])",
    "$jumps = [4 => 25, 13 => 46, 27 => 5];",
    r#"{"Ladders": {"4": "25", "13": 46}, "SNAKES": [[27, 5]], "again": null}"#,
    "{ladders: [[4, 25], [13, 46]], // up\n snakes: [{head: 27, tail: 5}],}",
    "[ladders]\n4 = 25\n13 = 46\n[[snakes]]\nfrom = 27\nto = 5",
    "ladder[4] = 25;\nladder[13]=46; snake[27] = 5",
    "int ladder[101], snake[101];\nladder[4] = 25;\nladder[13] = 46;\nsnake[27] = 5;",
    "int N = 100;\nint moves[] = new int[N];\nfor (int i = 0; i < N; i++)\n  moves[i] = -1;\nmoves[3] = 24;\nmoves[12] = 45;\nmoves[26] = 4;",
    "feld = [-1] * 100\nfeld[3] = 24\nfeld[12] = 45\nfeld[26] = 4",
    "vector<int> to(101, -1);\nto[4] = 25; to[13] = 46; to[27] = 5;",
    "let N = 100;\nlet b = new Array(N + 1).fill(-1);\nb[4] = 25;\nb[13] = 46;\nb[27] = 5;",
    "portals = {}\nportals[4] = 25\nportals[13] = 46\nportals[27] = 5",
    "Map<Integer, Integer> map = new HashMap<Integer, Integer>();\nmap.put(4, 25);\nmap.put(13, 46);\nmap.put(27, 5);",
    "let mut snakes = HashMap::new();\nsnakes.insert(27, 5);\nladders.push((4, 25));\nladders.add(new Ladder(13, 46));",
    "addLadder(4, 25);\nboard.add_ladder(13, 46)\nboard.addSnake(27, 5);",
    "ladders = [(4, 25)]\nladders += [(13, 46)]\nsnakes = [(27, 5)]",
    "Ladders: 4-25 and 13-46\nSnakes: 27-5",
    "4->25, 13->46, 27->5",
    "(4, 25) (13, 46)\n(27, 5)",
    "4 25; 13 46; 27 5",
    "Ladders;;Snakes\nBottom;Top;Top;Bottom\n4;25;27;5\n13;46;;",
    "from,to,,from,to\n4,25,,27,5\n13,46,,,",
    "from,to,note\n4,25,\"a \"\"b\"\"\n# c\n30,90\"\n13,46,\"[d]\"\n27,5,",
    "\"My board\nfrom,to,note\n4,25,\"x\"\n13,46,\"5 inch\n27,5,",
    "Here it is:\n```json\n{\"jumps\": [[4, 25], [13, 46], [27, 5]]}\n```\nEnjoy",
    r#"{"titel": "Bob's \" # 1\", [new", "version": 2, "tags": ["a"], "jumps": {"\u0034": 25, "13": 46, "27": 5}}"#,
    r#"{"board": {"jumps": [{"id": 1, "from": 4, "to": 25}, {"from": 13, "to": 46}, {"from": 27, "to": 5}]}}"#,
    "name = 'No # 1'\ncreated = 2024-03-01\nsquares = 0x64\njumps = [[0b100, 25], [13, 46], [27, 0o5]]",
    "description = \"\"\"\n# 7 8\n\"\"\"\nsquares = 1_0_0\nsnakes.27 = 5\n[ladders]\n4 = 0x19\n13 = 46",
    "[board]\nsquares = 100\nsnakes.27 = 5\n[board.ladders]\n4 = 25\n\"13\" = 46",
    "ladders.4 = 25\nsnakes.27 = 5\nladders.13 = 46\noptional-ladders = false",
    "[meta]\nsaved = 1979-05-27 07:32:00Z\n[[jumps]]\nstart = 4\nend = 25\n[[jumps]]\nfrom = 13\nto = 46\n[snakes]\n27 = 5",
    "[Board]\nsquares = 100\n4 25\n13 46\n27 5",
    "Snakes & Ladders = fun\n4 25\n13 46\n27 5",
    "chain = false #1\n'ladders' . 4 = 25\nladders.\"13\" = 46\n[ snakes ]\n27 = 5",
    "#; mine\ndie = \"\"\"\\\n  6\"\"\"\nladders = [[4, 25], [13, 46]]\n[snakes] #, one\n27 = 5",
    "name = Garden path\nN = 100\n4 25\n13 46\n27 5",
    "int SIZE = 100;\nint[] b = new int[SIZE];\nArrays.fill(b, -1);\nb[3] = 24;\nb[12] = 45;\nb[26] = 4;",
    "int m[100];\nfor (int i = 0; i < 100; i++) {\n  m[i] = -1;\n}\nm[3] = 24; m[12] = 45; m[26] = 4;",
    "self.ladders[4] = 25\nself.ladders[13] = 46\nself.snakes[27] = 5",
    "ladders := map[int]int{4: 25, 13: 46}\nstd::vector<std::pair<int, int>> snakes{{27, 5}};",
    r#"{"tags": ["a \" # b"], "url": "http://a.b/#c", "jumps": [[4, 25], [13, 46], [27, 5]]}"#,
    "chain = false#1\n4 25 #, one\n13 46\n27 5",
    "ladder_bottom_top = (4, 25)\nladder_2 = (13, 46)\nsnake = (27, 5)",
    "from,to,note\n4,25,\"was\n30,90,\" # old\n13,46,\"was\n31,91,\" // old\n27,5,",
    "#TODO! more\nENd,STart\n25,4\n46,13\n5,27",
    "from to note\n4 25 \"nice!\"\n13 46 '3-4'\n27 5",
    "ladder_list = ((4, 25), (13, 46))\nsnake_list = ((27, 5),)",
    "'4'-25\n13-46\n27-5",
    "- 4.0 = 25\n- 13.0 = 46\n- 27.0 = 5",
    "int[][] ladders = new int[][] {{4, 25}, {13, 46}};\nint[][] snakes = new int[][] { {27, 5} };",
    "ladders:\n  vec![(4, 25), (13, 46)]\nsnakes:\n  new Map([[27, 5]])",
    "b = [-1] * 100\nLadders:\nb[3] = 24\nb[12] = 45\nSnakes:\nb[26] = 4",
    "\"type\" \"from\" \"to\" \"note\"\n\"ladder\" 4 25 \"nice!\"\n\"ladder\" 13 46 \"\"\n\"snake\" 27 5 \"no!\"",
    "to = from\n25 = 4\n46 = 13\n5 = 27",
    "destination=square\nsquares=100\n25=4\n46=13\n5=27",
    "to = from\n25 4\n46 13\n5 27",
    "[My board]\n[jumps]\n4=25\n13=46\n27=5",
    "\"type\"=>from=>to=>\"note\"\n\"ladder\"=>4=>25=>\"nice!\"\n\"l\"=>13=>46\n\"s\"=>27=>5=>\"no!\"",
    "die = 0x6\n'version' = 2\nsource = 'start page'\n[ladders]\n4 = 25\n13 = 46\n[snakes]\n27 = 5",
    "name = 'Start'\n4=25\n13=46\n27=5",
    "[board]\nladders.4 = 25\nladders.13 = 46\nsnakes.27 = 5",
    r#"{"source": "a book", "jumps": [[4, 25], [13, 46], [27, 5]]}"#,
    "note,from,to\nx=y,4,25\n\"Skip ahead\",13,46\nenter,27,5\ndie = 6",
    "note:from:to\nskip:4:25\nenter:13:46\nx:27:5\nsquares: 100",
    "finish = glossy\n4 25\n13 46\n27 5",
    "note=type=to=from\nx=ladder=25=4\ny=ladder=46=13\nz=snake=\"5\"=\"27\"",
    "description = \"x=1, y=2\"\n4=25\n13=46\n27=5",
    "[title]\nsquares = 100\nfrom=to\n4=25\n13=46\n27=5",
    "[jumps]\n4=>25\n13=>46\n27=>5",
    "[My board]\n[Ladders]\n4=25\n13=46\n[Snakes]\n27=5",
    "[players]\n1 = 4\n[ladders]\n4 = 25\n13 = 46\n[snakes]\n27 = 5",
    "from-id-to\n\"4\"-1-\"25\"\n\"13\"-2-\"46\"\n\"27\"-3-\"5\"",
    "echelles = {4: 25, 13: 46}\nserpents = [(27, 5)]",
    "const UP = [[4, 25], [13, 46]] as const;\nconst DOWN = [[27, 5]] satisfies Jump[];",
];

#[test]
fn every_way_gives_the_same_board() {
    let expected = Board::builder(100).jumps(JUMPS).build().unwrap();
    let wrong: Vec<_> = WAYS
        .iter()
        .map(|text| (text, read(text)))
        .filter(|way| way.1.as_ref() != Ok(&expected))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn encodings_line_ends_and_letter_case_change_nothing() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for text in WAYS {
        let marked = format!("\u{feff}{text}");
        for content in [
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text.replace(['→', '“', '”', '\u{200b}'], " "), u16::to_le_bytes),
            utf16(&text.replace(['→', '“', '”', '\u{200b}'], " "), u16::to_be_bytes),
            format!("\n\n{text}\n").replace('\n', " \r\n\r\n").into_bytes(),
        ] {
            assert_eq!(read(content), read(text), "{text}");
        }
        // Letter case is part of a program's syntax.
        if !text.contains(['=', '\\']) && !text.contains("add") {
            assert_eq!(read(text.to_uppercase()), read(text), "{text}");
        }
    }
    assert_eq!(read(b"\xC9chelles et serpents\n4 25\n13\xA046\n27 5").unwrap().jumps(), JUMPS);
    assert_eq!(read(b"\x934\x94,\x9325\x94\n13\x9646\n27 5").unwrap().jumps(), JUMPS);
    assert_eq!(read(b"\x961 \x961\n\x961 3"), read("-1 -1\n-1 3"));
}

#[test]
fn arrays_are_read_however_they_are_laid_out() {
    let matrix = Board::from_matrix(&[[-1, -1, -1], [-1, -1, 9], [-1, 5, -1]]).unwrap();
    for text in [
        "-1 -1 -1\n-1 -1 9\n-1 5 -1",
        "3\n−1,−1,−1\n-1,-1,9\n-1,5,-1",
        "Level one\n[-1 -1 -1]\n[-1 -1 9]\n[-1 5 -1]",
        "vector<vector<int>> board = {{-1,-1,-1},{-1,-1,9},{-1,5,-1}};",
        "Input: board = [[-1,-1,-1],[-1,-1,9],[-1,5,-1]]",
        "Example 1:\nInput: board = [[-1,-1,-1],[-1,-1,9],[-1,5,-1]]\nOutput: 2\nExplanation:\nFrom square 1 (at row 2, column 0).\nThen 4 to 9.",
        "board = '[[-1,-1,-1],[-1,-1,9],[-1,5,-1]]'",
        r#"{"board": "[[-1,-1,-1],[-1,-1,9],[-1,5,-1]]"}"#,
        "'[[-1,-1,-1],[-1,-1,9],[-1,5,-1]]'",
        "“[[−1, −1, −1],\n [−1, −1, 9],\n [−1, 5, −1]]”",
        "\"[[−1,−1,−1],[−1,−1,9],[−1,5,−1]]\"",
        "\"{{-1,-1,-1},{-1,-1,9},{-1,5,-1}}\"",
        "Level 2: board = [[-1,-1,-1],[-1,-1,9],[-1,5,-1]]",
        "n = 3\n-1 -1 -1\n-1 -1 9\n-1 5 -1",
        "-1 4 -1 8 -1 -1 -1 -1 -1",
        "9\n-1,4,-1,8,-1,-1,-1,-1,-1",
        "-1\n4\n-1\n8\n-1\n-1\n-1\n-1\n-1",
        "int moves[] = {-1, 4, -1, 8, -1,\n -1, -1, -1, -1};",
    ] {
        assert_eq!(read(text).as_ref(), Ok(&matrix), "{text}");
    }
    let wrapped = Reader::new().format(Format::Moves).read([("", "-1 4 -1\n8 -1 -1\n-1 -1 -1")]);
    assert_eq!(wrapped.unwrap()[0].board(), &matrix);
}

#[test]
fn rules_are_read_and_overridden() {
    let text =
        "squares = 30\ndie = [1, 2, 2]\novershoot = 'WIN'\nchain = 'on'\nagain = 2\ncolumns = 5";
    let builder =
        Board::builder(30).dice("1,2,2".parse().unwrap()).overshoot(Overshoot::Win).columns(5);
    assert_eq!(read(text).ok(), builder.clone().chain(true).again(2).build().ok());
    assert_eq!(read("start: Final[int] = 0\njumps = []"), read("start = 0"));
    assert_eq!(read("die.1 = 0.2\nsquares = 100\ndie.2 = 0.8"), read("die = '1:0.2,2:0.8'"));
    assert_eq!(read(r#"{"die": {"1": 1e-05, "2": 5E-1}}"#), read("die = '1:0.00001,2:0.5'"));
    let overridden =
        Reader::new().chain(false).again(None).start(0).read([("a", text), ("b", "start = 3")]);
    assert_eq!(overridden.unwrap()[0].board(), &builder.start(0).build().unwrap());
}

#[test]
fn what_is_assumed_or_passed_over_is_told() {
    let loaded = Reader::new().read([("", "Spiel\nid,from,to\n7,1,38")]).unwrap().remove(0);
    let told: Vec<_> = loaded.assumptions().iter().map(Assumption::to_string).collect();
    assert_eq!(
        told[..3],
        [r#""Spiel" is a title"#, r#"the column "id" is not needed"#, "there are 100 squares"]
    );
    assert_eq!((&loaded.assumptions()[3], loaded.board().start()), (&Assumption::StartOffBoard, 0));
}

#[test]
fn the_new_rules_are_read_as_lists_or_with_commas() {
    let expected = Board::builder(100)
        .enter([1, 6])
        .skip([19])
        .optional_ladders(true)
        .jumps([(4, 25)])
        .build()
        .ok();
    for text in [
        "enter = 6, 1\nskip: 19\noptional ladders = yes\n4 25",
        "enter = 1,6\nskip = [19]\noptional_ladders = true\njumps = [[4, 25]]",
        r#"{"enter": "1,6", "skip": 19, "optionalLadders": 1, "ladders": {"4": 25}}"#,
    ] {
        assert_eq!(read(text).ok(), expected, "{text}");
    }
}

#[test]
fn a_number_or_a_setting_put_in_anywhere_is_never_lost() {
    fn property(mut random: Random) {
        let text = random.pick(WAYS);
        let outcome = |text: &str| Reader::new().read([("", text)]).ok();
        // Comments, strings and columns of notes are passed over whole.
        if text.contains(['#', '\\'])
            || text.contains("//")
            || text.contains("note")
            || text.contains(",src")
        {
            return;
        }
        let (breaks, added) = match random.below(3) {
            0 => (
                &['\n'][..],
                random.pick(&[
                    "\n77\n",
                    "\nwidth = 77\n",
                    "\nname = 77\n",
                    "\nlevel = hard\n",
                    "\ndie = 7\n",
                ]),
            ),
            _ => (&['\n', ' ', ',', ';', '[', ']', '(', ')', '{', '}', '='][..], " 77 "),
        };
        let places: Vec<_> =
            text.match_indices(breaks).map(|found| found.0).chain([0, text.len()]).collect();
        let (before, after) = text.split_at(random.pick(&places));
        let changed = format!("{before}{added}{after}");
        assert_ne!(outcome(&changed), outcome(text), "{changed}");
    }
    check(10_000, property as fn(Random));
}

#[test]
fn many_cells_set_one_by_one_are_read_in_linear_time() {
    let cells: String = (2..40_002).map(|foot| format!("ladder[{foot}]={}\n", foot + 1)).collect();
    assert_eq!(read(format!("squares = 50000\n{cells}")).unwrap().jumps().len(), 40_000);
}

//! One small board, written in many ways.

use ladderwalk::board::{Board, Overshoot};
use ladderwalk::formats::{Assumption, Format, Reader, read};

use crate::common::{Random, check};

const JUMPS: [(u32, u32); 3] = [(4, 25), (13, 46), (27, 5)];

/// What each text shows, and the text.
const WAYS: &[(&str, &str)] = &[
    ("spaces", "4 25\n13 46\n27 5"),
    ("tabs and old Mac line ends", "4\t25\r13\t46\r27\t5\r"),
    ("semicolons and empty cells", "4;25;\n13;46;\n27;5;\n;;\n"),
    ("colons and an arrow", "4:25\n13 : 46\n27=>5"),
    ("dashes and a typeset arrow", "4-25\n13 - 46\n27 → 5"),
    ("a different separator on each line", "4,25\n13 46\n27;5"),
    ("tuples", "(4, 25)\n(13, 46),\n(27, 5)"),
    ("a list on each line", "[4, 25]\n[13, 46]\n[27, 5]"),
    ("numbers in quotes of every kind", "'4','25'\n“13”,“46”\n\"27\",\"5\""),
    ("decimals, a plus and a leading zero", "4.0,25.00\n+13,046\n27,5"),
    ("Excel's separator line and decimal commas", "sep=;\n4,0;25,0\n13,0;46,0\n27,0;5,0"),
    ("scientific notation", "4E+00,2.5E+01\n13,46\n27,5e0"),
    ("an empty first column", ",4,25\n,13,46\n,27,5"),
    ("titles with a year and a date", "Our board 2024\nExported 2024-03-01\n\n4 25\n13 46\n27 5"),
    ("sections with counts", "Snakes and Ladders\nLadders (2):\n4 25\n13 46\nSNAKES\n1\n27 5"),
    ("sections in brackets", "[ladders]\n4 25\n13 46\n[snakes]\n27 5"),
    ("a letter for the kind", "L 4 25\nl 13 46\nS 27 5"),
    ("the kind in the last column", "4,25,ladder\n13,46,Ladder\n27,5,chute"),
    ("sentences", "Ladder from 4 to 25\nladder to 46 from 13\nSnake: 27 -> 5"),
    ("a header in capitals", "START END\n4 25\n13 46\n27 5"),
    ("a header with one known column", "Destination;Square\n25;4\n46;13\n5;27"),
    (
        "a header with the end first",
        "To square,From square,Kind\n25,4,ladder\n46,13,ladder\n5,27,snake",
    ),
    ("an unnamed column of row numbers", ",src,dst\n0,4,25\n1,13,46\n2,27,5"),
    ("a # column and notes", "#,from,to,note\n1,4,25,\"short, 21 up\"\n2,13,46,\n3,27,5,ouch"),
    (
        "a note that holds another separator and a quote",
        "from,to,tag,note\n4,25,a|\"b,\"x\n7,9,c\"\n13,46,\n27,5,",
    ),
    ("top and bottom with a kind", "type,top,bottom\nladder,25,4\nladder,46,13\nsnake,27,5"),
    (
        "ladders and snakes side by side",
        "ladder_bottom,ladder_top,snake_head,snake_tail\n4,25,27,5\n13,46,,",
    ),
    ("a header in each section", "Ladders\nbottom top\n4 25\n13 46\nSnakes\nhead tail\n27 5"),
    ("a Markdown table", "| From | To |\n|---|---|\n| 4 | 25 |\n| 13 | 46 |\n| 27 | 5 |"),
    (
        "rows laid out like YAML",
        "squares: 100\nladders:\n  - 4: 25\n  - 13: 46\nsnakes:\n  - 27: 5",
    ),
    ("comments of every kind", "/* 1 2\n3 4 */ 4 25 // 5 6\n13 46 # 7 8\n#9 10\n27 5"),
    ("HackerRank's input", "1\n2\n4 25\n13 46\n1\n27 5"),
    ("a trailing comma", "[[4,25],[13,46],[27,5],]"),
    ("a Python dict", "{4: 25, '13': '46', 27: 5}"),
    (
        "JSON objects with various keys",
        r#"[{"to": 25, "from": 4}, {"start": 13, "end": 46}, {"from": 27, "to": 5, "type": "snake"}]"#,
    ),
    ("a zero-width space before a # column", "\u{200b} #,from,to\n1,4,25\n2,13,46\n3,27,5"),
    ("Python tuples under a title", "My board\nladders = ((4, 25), (13, 46))\nsnakes = ((27, 5),)"),
    (
        "Rust",
        "let ladders: Vec<(u32, u32)> = vec![(4, 25), (13, 46)];\nlet snakes = vec![(27, 5)];",
    ),
    (
        "Java and C arrays",
        "int[][] ladders = new int[][]{{4, 25}, {13, 46}};\nint snakes[1][2] = {{27, 5}};",
    ),
    (
        "JavaScript maps",
        "export const snakePositions = new Map([[27, 5]]);\nconst LADDER_MAP = new Map([[4, 25], [13, 46]]);",
    ),
    ("numpy", "moves = np.array([[4, 25], [13, 46], [27, 5]])"),
    ("PHP", "$jumps = [4 => 25, 13 => 46, 27 => 5];"),
    (
        "JSON with strings for numbers and keys in capitals",
        r#"{"Ladders": {"4": "25", "13": 46}, "SNAKES": [[27, 5]], "again": null}"#,
    ),
    (
        "a JavaScript object with a comment",
        "{ladders: [[4, 25], [13, 46]], // up\n snakes: [{head: 27, tail: 5}],}",
    ),
    (
        "TOML tables and arrays of tables",
        "[ladders]\n4 = 25\n13 = 46\n[[snakes]]\nfrom = 27\nto = 5",
    ),
    ("cells set one by one", "ladder[4] = 25;\nladder[13]=46; snake[27] = 5"),
    (
        "cells of declared arrays",
        "int ladder[101], snake[101];\nladder[4] = 25;\nladder[13] = 46;\nsnake[27] = 5;",
    ),
    (
        "a Java array filled by a loop",
        "int N = 100;\nint moves[] = new int[N];\nfor (int i = 0; i < N; i++)\n  moves[i] = -1;\nmoves[3] = 24;\nmoves[12] = 45;\nmoves[26] = 4;",
    ),
    (
        "a Python list with an unknown name",
        "feld = [-1] * 100\nfeld[3] = 24\nfeld[12] = 45\nfeld[26] = 4",
    ),
    (
        "a C++ vector that counts from 1",
        "vector<int> to(101, -1);\nto[4] = 25; to[13] = 46; to[27] = 5;",
    ),
    (
        "an array of N + 1",
        "let N = 100;\nlet b = new Array(N + 1).fill(-1);\nb[4] = 25;\nb[13] = 46;\nb[27] = 5;",
    ),
    (
        "a dict filled key by key",
        "portals = {}\nportals[4] = 25\nportals[13] = 46\nportals[27] = 5",
    ),
    (
        "a Java map filled by put",
        "Map<Integer, Integer> map = new HashMap<Integer, Integer>();\nmap.put(4, 25);\nmap.put(13, 46);\nmap.put(27, 5);",
    ),
    (
        "insert, push and add",
        "let mut snakes = HashMap::new();\nsnakes.insert(27, 5);\nladders.push((4, 25));\nladders.add(new Ladder(13, 46));",
    ),
    (
        "calls that name a kind",
        "addLadder(4, 25);\nboard.add_ladder(13, 46)\nboard.addSnake(27, 5);",
    ),
    ("a list that is added to", "ladders = [(4, 25)]\nladders += [(13, 46)]\nsnakes = [(27, 5)]"),
    ("pairs joined by and", "Ladders: 4-25 and 13-46\nSnakes: 27-5"),
    ("arrows on one line", "4->25, 13->46, 27->5"),
    ("tuples on one line", "(4, 25) (13, 46)\n(27, 5)"),
    ("semicolons on one line", "4 25; 13 46; 27 5"),
    (
        "kinds in a row above the header",
        "Ladders;;Snakes\nBottom;Top;Top;Bottom\n4;25;27;5\n13;46;;",
    ),
    ("two headers side by side", "from,to,,from,to\n4,25,,27,5\n13,46,,,"),
    (
        "a quoted note over several lines",
        "from,to,note\n4,25,\"a \"\"b\"\"\n# c\n30,90\"\n13,46,\"[d]\"\n27,5,",
    ),
    ("quotes that are left open", "\"My board\nfrom,to,note\n4,25,\"x\"\n13,46,\"5 inch\n27,5,"),
    (
        "a Markdown fence in prose",
        "Here it is:\n```json\n{\"jumps\": [[4, 25], [13, 46], [27, 5]]}\n```\nEnjoy",
    ),
    (
        "JSON with escapes and keys that describe it",
        r#"{"titel": "Bob's \" # 1\", [new", "version": 2, "tags": ["a"], "jumps": {"\u0034": 25, "13": 46, "27": 5}}"#,
    ),
    (
        "JSON under the key board",
        r#"{"board": {"jumps": [{"id": 1, "from": 4, "to": 25}, {"from": 13, "to": 46}, {"from": 27, "to": 5}]}}"#,
    ),
    (
        "TOML with a date and numbers in other bases",
        "name = 'No # 1'\ncreated = 2024-03-01\nsquares = 0x64\njumps = [[0b100, 25], [13, 46], [27, 0o5]]",
    ),
    (
        "TOML with a long string, underscores and a dotted key",
        "description = \"\"\"\n# 7 8\n\"\"\"\nsquares = 1_0_0\nsnakes.27 = 5\n[ladders]\n4 = 0x19\n13 = 46",
    ),
    (
        "TOML under the table board",
        "[board]\nsquares = 100\nsnakes.27 = 5\n[board.ladders]\n4 = 25\n\"13\" = 46",
    ),
    (
        "TOML's dotted keys",
        "ladders.4 = 25\nsnakes.27 = 5\nladders.13 = 46\noptional-ladders = false",
    ),
    (
        "TOML with a table that describes it",
        "[meta]\nsaved = 1979-05-27 07:32:00Z\n[[jumps]]\nstart = 4\nend = 25\n[[jumps]]\nfrom = 13\nto = 46\n[snakes]\n27 = 5",
    ),
    ("a title in brackets", "[Board]\nsquares = 100\n4 25\n13 46\n27 5"),
    ("a title with an equals sign", "Snakes & Ladders = fun\n4 25\n13 46\n27 5"),
    (
        "TOML with quoted keys and spaces",
        "chain = false #1\n'ladders' . 4 = 25\nladders.\"13\" = 46\n[ snakes ]\n27 = 5",
    ),
    (
        "TOML with a line-ending backslash",
        "#; mine\ndie = \"\"\"\\\n  6\"\"\"\nladders = [[4, 25], [13, 46]]\n[snakes] #, one\n27 = 5",
    ),
    ("a name and N above rows", "name = Garden path\nN = 100\n4 25\n13 46\n27 5"),
    (
        "Java with a named size",
        "int SIZE = 100;\nint[] b = new int[SIZE];\nArrays.fill(b, -1);\nb[3] = 24;\nb[12] = 45;\nb[26] = 4;",
    ),
    (
        "C with a loop in braces",
        "int m[100];\nfor (int i = 0; i < 100; i++) {\n  m[i] = -1;\n}\nm[3] = 24; m[12] = 45; m[26] = 4;",
    ),
    ("Python attributes", "self.ladders[4] = 25\nself.ladders[13] = 46\nself.snakes[27] = 5"),
    (
        "Go and C++ maps",
        "ladders := map[int]int{4: 25, 13: 46}\nstd::vector<std::pair<int, int>> snakes{{27, 5}};",
    ),
    (
        "JSON with comment marks in strings",
        r#"{"tags": ["a \" # b"], "url": "http://a.b/#c", "jumps": [[4, 25], [13, 46], [27, 5]]}"#,
    ),
    ("comments that touch a value", "chain = false#1\n4 25 #, one\n13 46\n27 5"),
    (
        "single pairs under names",
        "ladder_bottom_top = (4, 25)\nladder_2 = (13, 46)\nsnake = (27, 5)",
    ),
    (
        "comments after quoted cells",
        "from,to,note\n4,25,\"was\n30,90,\" # old\n13,46,\"was\n31,91,\" // old\n27,5,",
    ),
    ("a comment that looks like a failed formula", "#TODO! more\nENd,STart\n25,4\n46,13\n5,27"),
    ("quoted notes between spaces", "from to note\n4 25 \"nice!\"\n13 46 '3-4'\n27 5"),
    ("names that end in list", "ladder_list = ((4, 25), (13, 46))\nsnake_list = ((27, 5),)"),
    ("a quoted number before a dash", "'4'-25\n13-46\n27-5"),
    ("a bulleted list of decimals", "- 4.0 = 25\n- 13.0 = 46\n- 27.0 = 5"),
    (
        "Java arrays with spaces before the braces",
        "int[][] ladders = new int[][] {{4, 25}, {13, 46}};\nint[][] snakes = new int[][] { {27, 5} };",
    ),
    (
        "constructors on the line below a label",
        "ladders:\n  vec![(4, 25), (13, 46)]\nsnakes:\n  new Map([[27, 5]])",
    ),
    ("labels between cells", "b = [-1] * 100\nLadders:\nb[3] = 24\nb[12] = 45\nSnakes:\nb[26] = 4"),
    (
        "a quoted header between spaces",
        "\"type\" \"from\" \"to\" \"note\"\n\"ladder\" 4 25 \"nice!\"\n\"ladder\" 13 46 \"\"\n\"snake\" 27 5 \"no!\"",
    ),
    ("a header and rows with equals signs", "to = from\n25 = 4\n46 = 13\n5 = 27"),
    ("a rule between a header and its rows", "destination=square\nsquares=100\n25=4\n46=13\n5=27"),
    ("a header with an equals sign over plain rows", "to = from\n25 4\n46 13\n5 27"),
    ("a title and a section in brackets", "[My board]\n[jumps]\n4=25\n13=46\n27=5"),
    (
        "arrows between all cells",
        "\"type\"=>from=>to=>\"note\"\n\"ladder\"=>4=>25=>\"nice!\"\n\"l\"=>13=>46\n\"s\"=>27=>5=>\"no!\"",
    ),
    (
        "TOML whose keys look like a header",
        "die = 0x6\n'version' = 2\nsource = 'start page'\n[ladders]\n4 = 25\n13 = 46\n[snakes]\n27 = 5",
    ),
    ("a setting that looks like a header", "name = 'Start'\n4=25\n13=46\n27=5"),
    (
        "TOML's dotted keys under the table board",
        "[board]\nladders.4 = 25\nladders.13 = 46\nsnakes.27 = 5",
    ),
    (
        "JSON with a key that could be an end",
        r#"{"source": "a book", "jumps": [[4, 25], [13, 46], [27, 5]]}"#,
    ),
    (
        "notes that look like rules",
        "note,from,to\nx=y,4,25\n\"Skip ahead\",13,46\nenter,27,5\ndie = 6",
    ),
    (
        "notes that look like rules between colons",
        "note:from:to\nskip:4:25\nenter:13:46\nx:27:5\nsquares: 100",
    ),
    ("a setting named as an end is", "finish = glossy\n4 25\n13 46\n27 5"),
    (
        "equals signs between all cells",
        "note=type=to=from\nx=ladder=25=4\ny=ladder=46=13\nz=snake=\"5\"=\"27\"",
    ),
    ("a string with equals signs above rows", "description = \"x=1, y=2\"\n4=25\n13=46\n27=5"),
    ("a header under a title and a rule", "[title]\nsquares = 100\nfrom=to\n4=25\n13=46\n27=5"),
    ("arrows under a section", "[jumps]\n4=>25\n13=>46\n27=>5"),
    ("a title above sections in brackets", "[My board]\n[Ladders]\n4=25\n13=46\n[Snakes]\n27=5"),
    (
        "TOML with a table of players",
        "[players]\n1 = 4\n[ladders]\n4 = 25\n13 = 46\n[snakes]\n27 = 5",
    ),
    ("dashes between quoted cells", "from-id-to\n\"4\"-1-\"25\"\n\"13\"-2-\"46\"\n\"27\"-3-\"5\""),
    (
        "a board under a name of two words",
        r#"{"Level 1": {"jumps": {"4": 25, "13": 46, "27": 5}}}"#,
    ),
    (
        "JSON under a title that names a kind",
        "Long ladders\n{\"squares\": 100, \"jumps\": {\"4\": 25, \"13\": 46, \"27\": 5}}",
    ),
    ("lists with foreign names", "echelles = {4: 25, 13: 46}\nserpents = [(27, 5)]"),
    (
        "TypeScript casts",
        "const UP = [[4, 25], [13, 46]] as const;\nconst DOWN = [[27, 5]] satisfies Jump[];",
    ),
    ("a first line that numbers the level", "Level = 3\n4 25\n13 46\n27 5"),
    ("a numbered level in TOML", "Level = 3\nladders = [[4, 25], [13, 46]]\nsnakes = [[27, 5]]"),
    (
        "colours and addresses",
        "colour,from,to,picture\n#ff0000,4,25,http://a.b/#c\nblue,13,46,\n#0f0,27,5,x # a, b",
    ),
    ("colours between spaces", "colour from to\n#ff0000 4 25\nblue 13 46\n#00ff00 27 5"),
    (
        "colours in Markdown",
        "| colour | from | to |\n|-|-|-|\n| #f00 | 4 | 25 |\n| red | 13 | 46 |\n| #1 | 27 | 5 |",
    ),
    ("numbered rows", "id;from;to\n#1;4;25\n#2;13;46\n#3;27;5"),
    (
        "a row that is commented out",
        "id,from,to\n1,4,25\n# 2,30,90\n3,13,46 /* a\n5,6,7 */\n4,27,5 // b",
    ),
    ("marks of code in notes", "from,to,note\n4,25,see [1]\n13,46,\"a; b = {c}\"\n27,5,put(a)"),
    ("unknown words over kinds", "Typ;Koniec;Pole\nladder;25;4\nladder;46;13\nsnake;5;27"),
    ("a title that gives the size", "Board of 100 squares\n4 25\n13 46\n27 5"),
    (
        "no more jumps, as null",
        r#"{"ladders": null, "jumps": [[4, 25], [13, 46], [27, 5]], "die_colour": "red"}"#,
    ),
    ("a header in French", "Arrivée;Départ\n25;4\n46;13\n5;27"),
    ("a header in Dutch", "van,naar\n4,25\n13,46\n27,5"),
    ("a header in German", "Von;Nach\n4;25\n13;46\n27;5"),
    ("constructors that name a kind", "jumps = [Ladder(4, 25), Ladder(13, 46), Snake(27, 5)]"),
    ("underscores in code", "ladders = [(4, 2_5), (1_3, 46)]\nsnakes = [(27, 5)]"),
    (
        "the size of an image in JSON",
        r#"{"image": {"size": 64}, "jumps": [[4, 25], [13, 46], [27, 5]]}"#,
    ),
    (
        "the size of a font in TOML",
        "jumps = [[4, 25], [13, 46], [27, 5]]\n[theme.font]\nsize = 48\nstart = 0",
    ),
    (
        "the size of a font in code",
        "font.size = 48;\nwindow['columns'] = 8;\njumps = {4: 25, 13: 46, 27: 5}",
    ),
    (
        "a board under an unknown name",
        "[garden]\nsquares = 100\n[garden.jumps]\n4 = 25\n13 = 46\n27 = 5",
    ),
    (
        "a board and its rules in two tables",
        "[game.board]\njumps = [[4, 25], [13, 46], [27, 5]]\n[game.house_rules]\ndie = 6",
    ),
    (
        "calls on an object with an unknown name",
        "b.squares = 100;\nb.addLadder(4, 25);\nb.addLadder(13, 46);\nb.addSnake(27, 5);",
    ),
    (
        "a line separator inside a comment of TOML",
        "jumps = [[4, 25], [13, 46], [27, 5]]\n# was\u{2028}squares = 60\n",
    ),
    ("a line separator inside a comment of rows", "4 25\n13 46 # was\u{2028}squares = 60\n27 5"),
    (
        "an escaped quote in a long string of TOML",
        "name = \"\"\"the \\\"\"\"\nsquares = 60\n# \"\"\"\njumps = [[4, 25], [13, 46], [27, 5]]",
    ),
    (
        "an escaped quote in a long string of code",
        "name = \"\"\"the \\\"\"\"\nsquares = 60\n# \"\"\"\njumps = {4: 25, 13: 46, 27: 5}",
    ),
];

#[test]
fn every_way_gives_the_same_board() {
    let expected = Board::builder(100).jumps(JUMPS).build().unwrap();
    let wrong: Vec<_> = WAYS
        .iter()
        .map(|(name, text)| (name, read(text)))
        .filter(|way| way.1.as_ref() != Ok(&expected))
        .map(|(name, outcome)| {
            format!(
                "{name}: {:?}",
                outcome.map(|board| board.jumps().to_vec()).map_err(|error| error.to_string())
            )
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn encodings_line_ends_and_letter_case_change_nothing() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for (name, text) in WAYS {
        let marked = format!("\u{feff}{text}");
        for content in [
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            format!("\n\n{text}\n").replace('\n', " \r\n\r\n").into_bytes(),
        ] {
            assert_eq!(read(content), read(text), "{name}");
        }
        // Letter case is part of a program's syntax.
        if !text.contains(['=', '\\']) && !text.contains("add") {
            assert_eq!(read(text.to_uppercase()), read(text), "{name}");
        }
    }
    assert_eq!(
        read(b"\xC9chelles\nfrom,to,note\n4,25,caf\xE9\n13,46 # \xA0\0\n27,5").unwrap().jumps(),
        JUMPS
    );
}

#[test]
fn arrays_are_read_however_they_are_laid_out() {
    let matrix = Board::from_matrix(&[[-1, -1, -1], [-1, -1, 9], [-1, 5, -1]]).unwrap();
    for (name, text) in [
        ("rows of numbers", "-1 -1 -1\n-1 -1 9\n-1 5 -1"),
        ("the side above rows with typeset minus signs", "3\n−1,−1,−1\n-1,-1,9\n-1,5,-1"),
        ("rows in brackets under a title", "Level one\n[-1 -1 -1]\n[-1 -1 9]\n[-1 5 -1]"),
        ("C++", "vector<vector<int>> board = {{-1,-1,-1},{-1,-1,9},{-1,5,-1}};"),
        ("a judge's input line", "Input: board = [[-1,-1,-1],[-1,-1,9],[-1,5,-1]]"),
        (
            "a judge's whole sample",
            "Example 1:\nInput: board = [[-1,-1,-1],[-1,-1,9],[-1,5,-1]]\nOutput: 2\nExplanation:\nFrom square 1 (at row 2, column 0).\nThen 4 to 9.",
        ),
        ("a matrix in a string of TOML", "board = '[[-1,-1,-1],[-1,-1,9],[-1,5,-1]]'"),
        ("a matrix in a string of JSON", r#"{"board": "[[-1,-1,-1],[-1,-1,9],[-1,5,-1]]"}"#),
        ("a matrix in single quotes", "'[[-1,-1,-1],[-1,-1,9],[-1,5,-1]]'"),
        ("a matrix from a word processor", "“[[−1, −1, −1],\n [−1, −1, 9],\n [−1, 5, −1]]”"),
        ("typeset minus signs in quotes", "\"[[−1,−1,−1],[−1,−1,9],[−1,5,−1]]\""),
        ("braces in quotes", "\"{{-1,-1,-1},{-1,-1,9},{-1,5,-1}}\""),
        ("a numbered label", "Level 2: board = [[-1,-1,-1],[-1,-1,9],[-1,5,-1]]"),
        ("n above rows", "n = 3\n-1 -1 -1\n-1 -1 9\n-1 5 -1"),
        ("a move array", "-1 4 -1 8 -1 -1 -1 -1 -1"),
        ("a move array under its length", "9\n-1,4,-1,8,-1,-1,-1,-1,-1"),
        ("a move array in a column", "-1\n4\n-1\n8\n-1\n-1\n-1\n-1\n-1"),
        ("a move array in C over two lines", "int moves[] = {-1, 4, -1, 8, -1,\n -1, -1, -1, -1};"),
    ] {
        assert_eq!(read(text).as_ref(), Ok(&matrix), "{name}");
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
fn house_rules_are_read_as_lists_or_with_commas() {
    let expected = Board::builder(100)
        .enter([1, 6])
        .skip([19])
        .optional_ladders(true)
        .jumps([(4, 25)])
        .build()
        .ok();
    for (name, text) in [
        ("rows", "enter = 6, 1\nskip: 19\noptional ladders = yes\n4 25"),
        ("code", "enter = 1,6\nskip = [19]\noptional_ladders = true\njumps = [[4, 25]]"),
        ("JSON", r#"{"enter": "1,6", "skip": 19, "optionalLadders": 1, "ladders": {"4": 25}}"#),
    ] {
        assert_eq!(read(text).ok(), expected, "{name}");
    }
}

#[test]
#[ignore = "slow"]
fn a_number_or_a_setting_put_in_anywhere_is_never_lost() {
    fn property(mut random: Random) {
        let (_, text) = random.pick(WAYS);
        let outcome = |text: &str| Reader::new().read([("", text)]).ok();
        // Comments, strings, columns of notes, and what is not the board's are passed over whole.
        if text.contains(['#', '\\'])
            || text.contains("//")
            || text.contains("note")
            || text.contains(",src")
            || text.contains("font")
            || text.contains("image")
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
#[ignore = "slow"]
fn forty_thousand_cells_set_one_by_one_are_all_read() {
    let cells: String = (2..40_002).map(|foot| format!("ladder[{foot}]={}\n", foot + 1)).collect();
    assert_eq!(read(format!("squares = 50000\n{cells}")).unwrap().jumps().len(), 40_000);
}

#[test]
fn zero_marks_a_plain_square_in_a_table_that_lists_them_all() {
    let rows = |squares: &mut dyn Iterator<Item = u32>| -> String {
        squares.map(|square| format!("{square},{}\n", if square == 4 { 27 } else { 0 })).collect()
    };
    let expected = Board::builder(30).jumps([(4, 27)]).build().ok();
    assert_eq!(read(rows(&mut (1..=30))).ok(), expected);
    assert_eq!(read(format!("from,to\n{}", rows(&mut (0..=30).rev()))).ok(), expected);
    assert_eq!(read("start = 0\n4 27\n9 0\n12 0\n13 0").unwrap().jumps().len(), 4);
}

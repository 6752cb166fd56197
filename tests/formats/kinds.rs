//! One small board, written in many ways.

use ladderwalk::board::{Board, Overshoot};
use ladderwalk::formats::{Assumption, Format, Reader, read};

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
    "My board\nladders = ((4, 25), (13, 46))\nsnakes = ((27, 5),)",
    "let ladders: Vec<(u32, u32)> = vec![(4, 25), (13, 46)];\nlet snakes = vec![(27, 5)];",
    "int[][] ladders = new int[][]{{4, 25}, {13, 46}};\nint snakes[1][2] = {{27, 5}};",
    "export const snakePositions = new Map([[27, 5]]);\nconst LADDER_MAP = new Map([[4, 25], [13, 46]]);",
    "moves = np.array([[4, 25], [13, 46], [27, 5]])",
    "$jumps = [4 => 25, 13 => 46, 27 => 5];",
    r#"{"Ladders": {"4": "25", "13": 46}, "SNAKES": [[27, 5]], "again": null}"#,
    "{ladders: [[4, 25], [13, 46]], // up\n snakes: [{head: 27, tail: 5}],}",
    "[ladders]\n4 = 25\n13 = 46\n[[snakes]]\nfrom = 27\nto = 5",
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
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            format!("\n\n{text}\n").replace('\n', " \r\n\r\n").into_bytes(),
            text.replace("Positions", "").replace("sep=", "#").to_uppercase().into_bytes(),
        ] {
            assert_eq!(read(content), read(text), "{text}");
        }
    }
    assert_eq!(read(b"\xC9chelles et serpents\n4 25\n13\xA046\n27 5").unwrap().jumps(), JUMPS);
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

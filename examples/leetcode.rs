//! LeetCode 909, "Snakes and Ladders", with the judge's own signature.

use ladderwalk::board::Board;

/// The fewest throws, or -1 if there is no route.
fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
    let board = Board::from_matrix(&board).expect("the judge gives valid boards");
    board.fewest_throws().map_or(-1, |throws| throws as i32)
}

fn statement() -> Vec<Vec<i32>> {
    let mut board = vec![vec![-1; 6]; 6];
    (board[3][1], board[3][4], board[5][1]) = (35, 13, 15);
    board
}

fn main() {
    println!("{}", snakes_and_ladders(statement()));
}

#[test]
fn gives_the_judges_answers() {
    assert_eq!(snakes_and_ladders(statement()), 4);
    assert_eq!(snakes_and_ladders(vec![vec![1, 1, -1], vec![1, 1, 1], vec![-1, 1, 1]]), -1);
}

use puzzles::{Error, KnightsTour, Leaper, Pos};

#[test]
fn a_game_offers_moves_and_takes_them_back() {
    let game = KnightsTour::new((3, 4)).holes([(2, 1)]);
    assert_eq!(game.next_moves().count(), 11);
    let game = game.start((0, 0)).after([(1, 2), (2, 0)]);
    assert!(game.visited().eq([(0, 0), (1, 2), (2, 0)].map(Pos::from)));
    assert!(game.next_moves().eq([Pos::new(0, 1)]));
    assert!(game.undo(usize::MAX).next_moves().eq([Pos::new(1, 2)]));
}

#[test]
fn a_leaper_lists_each_move_once_and_never_wraps() {
    let moves = |a, b| Leaper::new(a, b).moves((9, 9), (4, 4)).count();
    assert_eq!([moves(2, 1), moves(0, 3), moves(2, 2), moves(1, usize::MAX)], [8, 4, 4, 0]);
}

#[test]
fn a_misstated_puzzle_names_its_fault() {
    let board = || KnightsTour::new((5, 5));
    let fault = |puzzle: KnightsTour| puzzle.solve().unwrap_err();
    assert!(matches!(fault(board().holes([(5, 0)])), Error::OffBoard { .. }));
    assert!(matches!(fault(board().holes([(0, 0)]).end((0, 0))), Error::NotFree { .. }));
    assert!(matches!(fault(board().start((0, 0)).end((0, 0))), Error::RepeatedSquare { .. }));
    assert!(matches!(
        fault(board().start((0, 0)).clues([((2, 2), 1)])),
        Error::RepeatedStep { .. }
    ));
    assert!(matches!(fault(board().clues([((0, 0), 26)])), Error::StepOutOfRange { last: 25, .. }));
    assert!(matches!(fault(board().after([(0, 0), (1, 1)])), Error::IllegalMove { step: 2, .. }));
    assert!(matches!(fault(KnightsTour::new((1, 1)).holes([(0, 0)])), Error::NoFreeSquare { .. }));
}

#[cfg(feature = "serde")]
#[test]
fn the_stored_forms_stay_as_they_are() {
    let puzzle = KnightsTour::new((5, 6)).closed().leaper((4, 1)).start((0, 0)).holes([(2, 2)]);
    let puzzle = puzzle.after([(1, 4)]).clues([((3, 3), 7)]).seed(9);
    let stored = concat!(
        r#"{"size":{"rows":5,"cols":6},"leaper":[1,4],"closed":true,"start":[0,0],"end":null,"#,
        r#""holes":[[2,2]],"moves":[[1,4]],"clues":[[[3,3],7]],"seed":9}"#
    );
    let read = serde_json::from_str::<KnightsTour>;
    assert_eq!(serde_json::to_string(&puzzle).unwrap(), stored);
    assert_eq!(read(stored).unwrap(), puzzle);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&puzzle).unwrap()), Ok(puzzle));
    assert_eq!(read(r#"{"size":{"rows":5,"cols":6}}"#).unwrap(), KnightsTour::new((5, 6)));
    assert!(read(r#"{"size":{"rows":5,"cols":6},"torus":true}"#).is_err());

    let steps = [puzzles::Step::TakeBack(Pos::new(1, 2)), puzzles::Step::Solved];
    assert_eq!(serde_json::to_string(&steps).unwrap(), r#"[{"take_back":[1,2]},"solved"]"#);
}

#[test]
fn all_three_games_are_set_and_played_alike() -> Result<(), Box<dyn std::error::Error>> {
    use puzzles::{Advice, Level, Marks, Queens, RegionQueens};
    let puzzle = RegionQueens::generator(9).level(Level::Hard).seed(7).generate()?;
    assert_eq!((puzzle.count()?, puzzle.grade()?.level()), (1, Level::Hard));

    let mut marks = Marks::new();
    while let Advice::Next(deduction) = puzzle.advise(&marks)? {
        assert!(!deduction.to_string().is_empty()); // a sentence for the player
        marks.apply(&deduction);
    }
    assert!(matches!(puzzle.advise(&marks)?, Advice::Solved));

    let answer = puzzle.solve()?;
    let slip = Marks::new().crosses(answer.iter().take(1));
    assert!(matches!(puzzle.advise(&slip)?, Advice::Mistakes(found) if found.len() == 1));

    let completion = Queens::generator(10).level(Level::Easy).seed(7).generate()?;
    assert_eq!(completion.count()?, 1);
    let numbered = KnightsTour::new((6, 6)).generator().level(Level::Easy).seed(7).generate()?;
    assert_eq!(numbered.solutions()?.count(), 1);
    assert!(matches!(numbered.advise(&Marks::new())?, Advice::Next(_)));
    Ok(())
}

use super::*;
use crate::dice::Dice;

fn draft(rows: &str) -> Draft {
    Vec::from_iter(rows.split('|').map(str::to_owned)).try_into().unwrap()
}

fn scribble(dice: &mut Dice) -> Draft {
    let size = Size::new(3 + dice.below(7) as i32, 3 + dice.below(7) as i32);
    let mut draft = Draft::room(size);
    let pieces = [Piece::Wall, Piece::Wall, Piece::Player].map(Brush::Piece);
    for _ in 0..12 {
        let cell = Cell::new(dice.below(9) as i32, dice.below(9) as i32);
        match dice.below(8) {
            0 => draft.paint(cell, Brush::Floor),
            1 | 2 => [Brush::Piece(Piece::Box), Brush::Goal]
                .into_iter()
                .for_each(|it| draft.paint(cell, it)),
            _ => draft.paint(cell, dice.pick(&pieces).unwrap()),
        }
    }
    draft
}

#[test]
fn it_says_what_is_missing() {
    for (middle, lack) in [
        ("# $. #", Lack::Player),
        ("#@   #", Lack::Boxes(1)),
        ("#@...#", Lack::Boxes(3)),
        ("#+$$$#", Lack::Goals(2)),
        ("#@$.  ", Lack::Walls),
    ] {
        assert_eq!(draft(&format!("######|{middle}|######")).level(), Err(lack), "{middle}");
    }
}

#[test]
fn a_resized_room_stays_closed_and_within_the_limits() {
    let small = draft("#####|#@$.#|#####");
    assert_eq!(small.resized(Size::new(6, 4)), draft("######|#@$. #|#    #|######"));
    assert_eq!(small.resized(Size::new(-1, 9999)).size(), Size::new(3, 256));
}

#[test]
fn a_moved_area_covers_what_it_lands_on() {
    let from = Area::between(Cell::new(2, 0), Cell::new(1, 0));
    assert_eq!(draft("#@*.#").moved(from, Cell::new(2, 0)), draft("# @*#"));
}

#[test]
fn a_flood_keeps_to_cells_that_are_alike() {
    let mut board = draft("  .  |## ##");
    board.flood(Cell::new(0, 0), Brush::Piece(Piece::Wall));
    assert_eq!(board, draft("##.  |## ##"));
}

#[test]
fn tidying_closes_gaps_and_drops_walls_that_touch_nothing() {
    assert_eq!(draft("###@$.").with_tidy_walls(), draft("#####|#@$.#|#####"));
}

#[test]
fn any_draft_survives_its_rows_whole_turns_and_two_mirrors_and_tidying_keeps_its_puzzle() {
    let (mut dice, mut levels) = (Dice::new(1), 0);
    for _ in 0..1500 {
        let draft = scribble(&mut dice);
        assert_eq!(Draft::try_from(draft.rows()).as_ref(), Ok(&draft));
        assert_eq!(draft.rotated().rotated().rotated().rotated(), draft);
        assert_eq!(draft.mirrored().mirrored(), draft);

        let tidy = draft.with_tidy_walls();
        assert_ne!(tidy.level(), Err(Lack::Walls));
        if let Ok(level) = draft.tidy_level() {
            let room = |it: &Draft| {
                let region = it.region(it.player().unwrap());
                Vec::from_iter(
                    it.size().cells().filter(|&cell| region[cell]).map(|cell| it.at(cell)),
                )
            };
            assert_eq!(room(&tidy), room(&draft));
            assert_eq!(formats::read_rows(level.text().split('\n')), Ok(level));
            levels += 1;
        }
    }
    assert!(levels > 50, "{levels}");
}

#[test]
fn rows_that_are_no_board_are_refused() {
    for rows in
        [vec![], vec![String::new()], vec!["@@".into()], vec!["é".into()], vec!["#".repeat(257)]]
    {
        assert!(Draft::try_from(rows).is_err());
    }
}

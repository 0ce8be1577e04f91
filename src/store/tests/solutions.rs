use super::*;

const ROOM: &str = "#######|#@    #|#     #|# $ . #|#     #|#######";
const DIRECT: &str = "ddRR";
const LONG_WALK: &str = "rlrlrlrlddRR";
const HALL: &str = "########|#      #|#      #|#@$  . #|#      #|########";

fn figures(store: &Store, par: Option<u32>) -> Option<String> {
    store.solved(&board(ROOM, par)).map(|it| it.summary().to_string())
}

fn kept(store: &Store, rows: &str) -> Vec<String> {
    let solutions = store.solutions(&stage(rows, "").start).into_iter();
    let summary = |(figures, recording): (Solved, Recording)| {
        assert_eq!(recording.run().unwrap().outcome(), Outcome::Won);
        figures.summary().to_string()
    };
    solutions.map(summary).collect()
}

/// By way of the row above.
fn roundabout() -> Recording {
    stage(HALL, "RdrUluRRurD")
}

#[test]
fn a_board_keeps_its_fewest_moves_and_its_fewest_pushes_without_what_was_undone() {
    let (store, rows) = (Store::default(), HALL);
    let mut long = stage(rows, &("ud".repeat(9) + "RRR"));
    long.log
        .entries
        .splice(0..0, ActionLog::of([Action::Move(crate::Direction::Up), Action::Undo]).entries);
    for recording in [&long, &roundabout(), &stage(rows, &("ud".repeat(12) + "RRR"))] {
        store.keep_solution(recording);
    }
    assert_eq!(kept(&store, rows), ["★☆☆ 21/3", "★☆☆ 11/5"]);
    assert!(!store.export().contains("uz"));
    store.keep_solution(&stage(rows, "RRR"));
    assert_eq!(kept(&store, rows), ["★☆☆ 3/3"]);
}

#[test]
fn stars_follow_the_best_par_known() {
    let store = Store::default();
    store.keep_solution(&stage(ROOM, LONG_WALK));
    assert_eq!([None, Some(2)].map(|par| figures(&store, par).unwrap()), ["★☆☆ 12/2", "★★★ 12/2"]);
    store.keep_par(&board(ROOM, Some(2)));
    assert_eq!(figures(&store, None).unwrap(), "★★★ 12/2");
    assert_eq!(store.par(&board(ROOM, Some(9))), Some(2));
}

#[test]
fn a_win_without_hints_counts_over_one_with_them_and_both_are_kept() {
    let store = Store::default();
    store.keep_solution(&roundabout());
    let (rows, par) = (HALL, Some(3));
    store.keep_solution(&hinted(stage(rows, "RRR")));
    assert_eq!(store.solved(&board(rows, par)).unwrap().summary(), "★☆☆ 11/5");
    assert_eq!(
        store.solved_better_with_hints(&board(rows, par)).unwrap().summary(),
        "★★★ 3/3 hint"
    );
}

#[test]
fn a_record_that_is_displaced_leaves_its_solution() {
    let store = Store::default();
    (1..=12).for_each(|pushes| assert_eq!(keep(&store, corridor(pushes)), Some(0)));
    assert_eq!(
        (kept(&store, "#@$.#"), kept(&store, "#@$ .#")),
        (vec!["★☆☆ 1/1".to_owned()], vec!["★☆☆ 2/2".to_owned()])
    );
}

#[test]
fn an_edited_backup_gives_no_figures_that_are_not_true() {
    let there = Store::default();
    there.keep_solution(&stage(ROOM, LONG_WALK));
    let edited = there
        .export()
        .replace("\"moves\":12", "\"moves\":0")
        .replace("\"pushes\":2", "\"pushes\":0");
    let here = Store::default();
    assert_eq!(
        import(&here, &edited),
        Ok("Imported 1 save. Your own results and positions are kept too".into())
    );
    assert_eq!(figures(&here, None).unwrap(), "★☆☆ 12/2");

    let key = solved::key_of(&board(ROOM, None).text);
    for (moves, pushes, is_accepted) in [(0, 0, true), (1, 2, false), (3, 0, false)] {
        let here = Store::default();
        let figures_alone = serde_json::json!({"format": 1, "moves": moves, "pushes": pushes, "stars": 3, "hinted": false});
        let backup = serde_json::json!({"format": 1, "backup": {&key: figures_alone}});
        assert_eq!(
            (import(&here, &backup.to_string()).is_ok(), figures(&here, None)),
            (is_accepted, None)
        );
    }
}

#[test]
fn figures_that_came_without_a_solution_stay_until_one_matches_them() {
    let (store, key) = (Store::default(), solved::key_of(&board(ROOM, None).text));
    store
        .storage
        .write(&key, r#"{"format":1,"moves":4,"pushes":2,"stars":3,"hinted":false}"#)
        .unwrap();
    store.keep_solution(&stage(ROOM, LONG_WALK));
    assert_eq!(figures(&store, None).unwrap(), "★★★ 4/2");
    store.keep_solution(&stage(ROOM, DIRECT));
    store.keep_par(&board(ROOM, Some(2)));
    assert_eq!(figures(&store, None).unwrap(), "★★★ 4/2");
    assert!(!store.export().contains("unproven"));
}

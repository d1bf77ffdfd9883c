//! `gridhall memory deck`.

use crate::*;

const BOOK: &str = "(;SZ[9](;AB[ab]AW[bb];B[cc]C[RIGHT])(;AB[yy])(;AB[aa]AW[bb]))";

fn listed(home: &Home) -> Vec<Value> {
    home.json("memory deck list").iter().map(|line| fields(line, "name cards")).collect()
}

#[test]
fn a_book_and_a_folder_become_a_deck_and_a_bad_problem_is_named() {
    let home = Home::new();
    home.write("book.sgf", BOOK);
    fs::create_dir(home.0.path().join("games")).unwrap();
    home.write("games/a.SGF", "(;B[pd];W[dp])");
    home.write("games/notes.txt", "no record");
    let output =
        home.command("memory deck add 第一周 book.sgf games --json --lang en").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("book.sgf, game 2"), "{output:?}");
    assert_eq!(
        fields(&succeeded(output).parse().unwrap(), "cards added skipped"),
        json!([3, 3, 1])
    );
    assert_eq!(home.first("memory deck add 第一周 games", "cards added"), json!([3, 0]));
    assert_eq!(listed(&home), [json!(["定式", 1]), json!(["第一周", 3])]);
}

#[test]
fn a_deck_travels_as_a_file_and_its_next_file_updates_it() {
    let (teacher, pupil) = (Home::new(), Home::new());
    let send = |sgf| {
        teacher.write("more.sgf", sgf);
        teacher.run("memory deck add Week more.sgf");
        teacher.run("memory deck export Week week.deck");
        fs::copy(teacher.0.path().join("week.deck"), pupil.0.path().join("sent")).unwrap();
        pupil.first("memory deck import sent", "name cards added")
    };
    assert_eq!([BOOK, "(;B[pd])"].map(send), [json!(["Week", 2, 2]), json!(["Week", 3, 1])]);
    assert_eq!(listed(&pupil), listed(&teacher));
}

#[test]
fn what_is_refused_changes_nothing() {
    let home = Home::new();
    home.write("book.sgf", BOOK);
    home.write("cat.sgf", "miaow");
    home.run("memory deck export 定式 whole.deck");
    let whole = fs::read(home.0.path().join("whole.deck")).unwrap();
    fs::write(home.0.path().join("cut.deck"), &whole[..whole.len() - 3]).unwrap();
    home.write("huge.sgf", &"(;AB[aa])".repeat(5_001));
    for (line, words) in [
        ("import cut.deck", "cut.deck: it is damaged or cut short"),
        ("import book.sgf", "book.sgf: it is not a deck"),
        ("add New book.sgf absent.sgf", "absent.sgf"),
        ("add New cat.sgf", "no problem or game"),
        ("add New huge.sgf", "at most 5,000 cards"),
        (&format!("add {} book.sgf", "x".repeat(41)), "1 to 40 characters"),
        ("export New new.deck", "no deck is called “New”"),
    ] {
        let error = home.error(&format!("memory deck {line} --lang en"));
        assert!(error.contains(words), "{error}");
    }
    assert_eq!(listed(&home), [json!(["定式", 1])]);
}

use puzzles::draw::{Drawing, Format, Show, Theme};
use puzzles::{Grid, Hint, KnightsTour, Leaper, Marks, Pos, Queens, RegionQueens};
use roxmltree::{Document, Node};

use crate::{render, small_tour};

fn tagged<'a>(document: &'a Document, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> + Clone {
    document.descendants().filter(move |node| node.has_tag_name(tag))
}

fn number(node: Node, name: &str) -> f64 {
    node.attribute(name).unwrap().parse().unwrap()
}

fn squares<'a>(document: &'a Document, side: f64) -> Vec<Node<'a, 'a>> {
    tagged(document, "rect").filter(|&rect| number(rect, "width") == side).collect()
}

#[test]
fn the_classroom_theme_is_sienna_and_tan_with_white_numbers_on_black() {
    let svg = render(&small_tour().theme(Theme::Classroom), Format::Svg);
    let document = Document::parse(&svg).unwrap();
    let fills = squares(&document, 30.0).into_iter().map(|rect| rect.attribute("fill").unwrap());
    assert!(fills.eq((0..12).map(|index| ["sienna", "tan"][(index / 4 + index % 4) % 2])));

    let filled =
        |tag, fill| tagged(&document, tag).filter(move |node| node.attribute("fill") == Some(fill));
    assert_eq!(filled("circle", "black").count(), 12);
    assert!(
        filled("text", "white").map(|text| text.text().unwrap().parse::<u8>().unwrap()).eq(1..=12)
    );
}

#[test]
fn every_board_is_centred_with_a_light_square_at_the_bottom_right() {
    for size in [(8, 8), (5, 5), (3, 4), (4, 3), (1, 2)] {
        for title in ["", "A title"] {
            let drawing = Drawing::tour_puzzle(&KnightsTour::new(size)).unwrap().title(title);
            let svg = render(&drawing, Format::Svg);
            let document = Document::parse(&svg).unwrap();
            let squares = squares(&document, 48.0);
            let [.., before, last] = squares[..] else { panic!("too few squares") };
            assert!(last.attribute("fill") > before.attribute("fill"), "{size:?}");
            for (along, extent) in [("x", "width"), ("y", "height")] {
                let far_margin =
                    number(document.root_element(), extent) - number(last, along) - 48.0;
                assert_eq!(number(squares[0], along), far_margin);
            }
        }
    }
}

#[test]
fn queens_are_shapes_and_titles_are_text() {
    let title = "</title><script>alert('&')</script>]]>";
    let drawing =
        Drawing::placement(&Queens::new(8).solve().unwrap()).title(format!("{title}\0\u{ffff}"));
    let svg = render(&drawing, Format::Svg);
    let document = Document::parse(&svg).unwrap();
    assert_eq!((tagged(&document, "use").count(), tagged(&document, "script").count()), (8, 0));
    assert_eq!(tagged(&document, "text").next().unwrap().text(), Some(title));
    assert!(svg.is_ascii());
}

#[test]
fn a_large_tour_is_only_its_path_and_grows_linearly() {
    for side in [100, 300] {
        let tour = KnightsTour::new((side, side)).closed().solve().unwrap();
        let svg = render(&Drawing::tour(&tour).unwrap(), Format::Svg);
        let document = Document::parse(&svg).unwrap();
        let moves = tagged(&document, "polyline")
            .filter(|line| line.attribute("class") == Some("path"))
            .map(|line| line.attribute("points").unwrap().matches(' ').count());
        assert_eq!(moves.sum::<usize>(), side * side);
        assert_eq!(tagged(&document, "text").count(), 0);
        assert!(svg.len() < 11 * side * side);
    }
}

/// How many shapes have exactly each of these classes.
fn classed<const N: usize>(drawing: &Drawing, classes: [&str; N]) -> [usize; N] {
    let svg = render(drawing, Format::Svg);
    let document = Document::parse(&svg).unwrap();
    let all = || document.descendants().filter_map(|node| node.attribute("class"));
    classes.map(|class| all().filter(|&found| found == class).count())
}

#[test]
fn a_tour_shows_its_numbers_its_path_or_both() {
    let shown = |drawing: Drawing| classed(&drawing, ["number", "path"]);
    assert_eq!(shown(small_tour()), [12, 1]);
    assert_eq!(shown(small_tour().show(Show::Numbers)), [12, 0]);
    assert_eq!(shown(small_tour().show(Show::Path)), [0, 1]);
    assert_eq!(shown(small_tour().theme(Theme::Classroom)), [12, 0]);
    assert_eq!(shown(small_tour().show(Show::Both).theme(Theme::Classroom)), [12, 1]);
}

#[test]
fn what_is_given_looks_different_from_what_a_player_marks() {
    let marks = Marks::new().queens([(1, 3)]).crosses([(2, 2), (3, 3)]);
    let queens = Drawing::queens_puzzle(&Queens::new(4).place([(0, 1)])).unwrap();
    let game = queens.with_marks(&marks).unwrap().with_faults([(1, 3)]).unwrap();
    assert_eq!(classed(&game, ["piece given", "piece", "cross", "fault"]), [1, 1, 2, 1]);
    assert!(game.with_marks(&Marks::new().crosses([(4, 0)])).is_err());

    let tour = Drawing::tour_puzzle(&KnightsTour::new((3, 4)).clues([((1, 2), 2)])).unwrap();
    let game = tour.with_marks(&Marks::new().numbers([((0, 0), 1), ((2, 3), 9)])).unwrap();
    assert_eq!(classed(&game, ["number given", "number", "path"]), [1, 2, 1]);
}

#[test]
fn a_hint_rings_a_square_or_faults_the_last_moves() {
    let walk = KnightsTour::new((5, 5)).after([(0, 0), (1, 2), (2, 4)]);
    let hinted = |hint| Drawing::tour_puzzle(&walk).unwrap().with_hint(hint).unwrap();
    assert_eq!(classed(&hinted(Hint::Play(Pos::new(0, 3))), ["result", "fault"]), [1, 0]);
    assert_eq!(classed(&hinted(Hint::Lost { undo: 2 }), ["result", "fault"]), [0, 2]);
}

#[test]
fn regions_have_letters_and_lines_that_no_scale_can_lose() {
    let labels = Grid::from_rows([[0, 0, 1], [2, 1, 1], [2, 2, 0]]).unwrap();
    let drawing = Drawing::regions(&RegionQueens::new(&labels).unwrap()).theme(Theme::Print);
    // The first region is in two parts, and each has its letter.
    assert_eq!(classed(&drawing, ["letter", "grid", "border"]), [4, 4, 7]);
    let svg = render(&drawing, Format::Svg);
    let document = Document::parse(&svg).unwrap();
    assert!(squares(&document, 48.0).iter().all(|rect| rect.attribute("fill") == Some("white")));
    let mut snapped = document.descendants().filter(|node| node.has_attribute("shape-rendering"));
    assert!(snapped.all(|rect| number(rect, "width").min(number(rect, "height")) >= 48.0));
}

#[test]
fn every_shape_has_a_class_and_a_caption_stays_text() {
    let caption = "<b>regions B & D</b> fit only in rows 2 and 3, so the rest of those is empty";
    let svg = render(&small_tour().title("A title").caption(caption), Format::Svg);
    let document = Document::parse(&svg).unwrap();
    let shapes = document.root_element().children().filter(Node::is_element);
    let mut shapes =
        shapes.filter(|node| !["title", "style", "defs"].contains(&node.tag_name().name()));
    assert!(shapes.all(|node| node.has_attribute("class")));
    let lines = tagged(&document, "text").filter(|text| text.attribute("class") == Some("caption"));
    assert!(
        lines.clone().all(|line| number(line, "y") < number(document.root_element(), "height"))
    );
    assert_eq!(lines.filter_map(|line| line.text()).collect::<Vec<_>>().join(" "), caption);
}

#[test]
fn a_king_heads_a_kings_walk() {
    let game = KnightsTour::new((3, 3)).start((0, 0));
    let svg = |game: &KnightsTour| render(&Drawing::tour_puzzle(game).unwrap(), Format::Svg);
    assert!(svg(&game).contains("knight"));
    let king = svg(&game.leapers(Leaper::KING));
    assert!(king.contains("king") && !king.contains("knight"));
}

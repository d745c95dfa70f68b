use puzzles::draw::{Drawing, Sheet};
use puzzles::{Error, Queens};
use roxmltree::Document;

use crate::small_tour;

#[test]
fn boards_stand_in_rows_within_the_sheet_and_never_overlap() {
    let queens = Drawing::placement(&Queens::new(6).solve().unwrap()).title("Six");
    let boards = [small_tour(), queens].into_iter().cycle().take(7);
    let svg = Sheet::new(boards).unwrap().title("Seven").svg().to_string();
    let document = Document::parse(&svg).unwrap();
    let papers =
        document.descendants().filter(|node| node.attribute("class") == Some("paper")).skip(1);
    let spans = |node: roxmltree::Node| {
        let number = |name| node.attribute(name).map_or(0.0, |text| text.parse::<f64>().unwrap());
        [("x", "width"), ("y", "height")].map(|(at, len)| (number(at), number(at) + number(len)))
    };
    let (papers, page) = (papers.map(spans).collect::<Vec<_>>(), spans(document.root_element()));
    assert_eq!(papers.len(), 7);
    for (index, [across, down]) in papers.iter().enumerate() {
        assert!(across.0 >= 0.0 && across.1 <= page[0].1 && down.1 <= page[1].1);
        assert!(index % 3 == 0 || papers[index - 1][0].1 <= across.0);
        assert!(index < 3 || papers[index - 3][1].1 <= down.0);
    }
}

#[test]
fn a_sheet_refuses_no_boards_and_endless_ones() {
    assert!(matches!(Sheet::new([]), Err(Error::TooSmall { .. })));
    assert!(Sheet::new(std::iter::repeat_n(small_tour(), Sheet::MAX_BOARDS)).is_ok());
    assert!(matches!(Sheet::new(std::iter::repeat(small_tour())), Err(Error::TooLarge { .. })));
    let huge = Drawing::queens_puzzle(&Queens::new(501)).unwrap();
    assert!(matches!(Sheet::new([huge]), Err(Error::TooLarge { .. })));
}

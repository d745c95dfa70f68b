//! The two ways to play: with no rules, or with all of them.

use std::error::Error;

use chess_core::{Board, Game, Player, Tile};

/// What the players sit at.
pub(crate) trait Table {
    /// How to write a move, then a line for each command of this table.
    fn help(&self) -> &'static str;
    fn board(&self) -> &Board;
    fn turn(&self) -> Player;
    /// Acts on a line of input, and says what happened. After an error nothing has changed.
    fn act(&mut self, line: &str) -> Result<String, Box<dyn Error>>;
    /// How the game ended, if it has.
    fn result(&self) -> Option<String> {
        None
    }
}

/// The players take turns to move one of their own pieces anywhere.
pub(crate) struct Free {
    board: Board,
    turn: Player,
}

impl Free {
    pub(crate) fn new() -> Self {
        Self { board: Board::initial(), turn: Player::White }
    }
}

impl Table for Free {
    fn help(&self) -> &'static str {
        "Move one of your pieces anywhere, as in: b1 c3."
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn act(&mut self, line: &str) -> Result<String, Box<dyn Error>> {
        if ["moves", "undo", "draw", "resign"].iter().any(|word| word.eq_ignore_ascii_case(line)) {
            return Err(format!("{line} needs a game started with --rules").into());
        }
        let (from, to) = line.split_at_checked(2).ok_or("write two tiles, as in: b1 c3")?;
        let to = to.trim_start_matches([' ', '\t', '-', ',']);
        if to.is_empty() {
            return Err("write two tiles, as in: b1 c3".into());
        }
        let (from, to): (Tile, Tile) = (from.parse()?, to.parse()?);
        if self.board.is_occupied_by(from, self.turn.opponent()) {
            return Err(format!("the piece on {} is not yours", from.name()).into());
        }
        let mut report = format!("{} moves {} to {}", self.turn, from.name(), to.name());
        if let Some(captured) = self.board.move_piece(from, to)? {
            report += &format!(" and takes the {captured}");
        }
        self.turn = self.turn.opponent();
        Ok(report + ".")
    }
}

/// A game of chess.
#[derive(Default)]
pub(crate) struct Ruled {
    game: Game,
    /// How the players ended the game, by a claim or a resignation.
    ending: Option<String>,
}

impl Table for Ruled {
    fn help(&self) -> &'static str {
        concat!(
            "Write a move, as in Nf3 or g1 f3.\n",
            "  moves   lists the legal moves\n",
            "  undo    takes the last move back\n",
            "  draw    claims a draw\n",
            "  resign  gives the game up",
        )
    }

    fn board(&self) -> &Board {
        self.game.position().board()
    }

    fn turn(&self) -> Player {
        self.game.position().turn()
    }

    fn act(&mut self, line: &str) -> Result<String, Box<dyn Error>> {
        let player = self.turn();
        match line.to_lowercase().as_str() {
            "moves" => {
                let position = self.game.position();
                let sans = position.legal_moves().into_iter().map(|mv| position.to_san(mv));
                let mut sans = sans.collect::<Result<Vec<_>, _>>()?;
                sans.sort();
                Ok(format!("{player} may play: {}", sans.join(" ")))
            }
            "resign" => {
                self.ending = Some(format!("{} wins by resignation", player.opponent()));
                Ok(format!("{player} resigns."))
            }
            "undo" => {
                let mv = self.game.undo().ok_or("there is no move to take back")?;
                Ok(format!("{} is taken back.", self.game.position().to_san(mv)?))
            }
            "draw" => {
                let ground = self.game.claimable_draw().ok_or("no draw can be claimed now")?;
                self.ending = Some(format!("draw by {ground}"));
                Ok(format!("{player} claims a draw."))
            }
            _ => {
                let mv = self.game.position().parse_san(&line.replace(' ', ""))?;
                let san = self.game.position().to_san(mv)?;
                self.game.play(mv)?;
                let claim = self.game.claimable_draw();
                let notice = claim.map(|ground| format!(" A draw may be claimed by {ground}."));
                Ok(format!("{player} plays {san}.{}", notice.unwrap_or_default()))
            }
        }
    }

    fn result(&self) -> Option<String> {
        self.ending.clone().or_else(|| self.game.outcome().map(|outcome| outcome.to_string()))
    }
}

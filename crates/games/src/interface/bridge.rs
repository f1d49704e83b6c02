//! The bridge from a game's own types to [`State`](crate::State), which knows none of them.
//!
//! Moves cross it as text. It is crossed once a search, so the inner loops see concrete types.

use std::fmt::Debug;
use std::sync::Arc;

use crate::coach::{Reasons, Scale};
use crate::interface::random::Random;
use crate::interface::view::Drawing;
use crate::interface::wording::Wording;
use crate::opponents::ranking::Advice;
use crate::{
    Choice, Engine, Hint, Level, Limits, Move, MoveError, Passage, Proof, RankedMove, Ranking,
    Reply, Resources, Setup, SetupError, Side, Spot, Status, View, Voice, Watch,
};

/// Everything that a game implements: rules and strategy come with these.
pub(crate) trait Playable: Wording + Drawing + Advice + Reasons {}

impl<G: Wording + Drawing + Advice + Reasons> Playable for G {}

/// Where a state comes from.
pub(crate) enum Origin<'a> {
    Start(&'a mut Random),
    Position(&'a str),
}

/// What a registry entry holds of its game's type: always [`open`].
pub(crate) type Opener = fn(&Setup, Origin<'_>) -> Result<Arc<dyn AnyGame>, SetupError>;

pub(crate) fn open<G: Playable>(
    setup: &Setup,
    origin: Origin<'_>,
) -> Result<Arc<dyn AnyGame>, SetupError> {
    Ok(Arc::new(Erased(match origin {
        Origin::Start(random) => G::start(setup, random)?,
        Origin::Position(text) => G::from_position(text, setup)?,
    })))
}

/// [`Playable`] with no associated types. [`State`](crate::State) documents the methods.
pub(crate) trait AnyGame: Debug + Send + Sync {
    fn position(&self) -> String;
    fn to_move(&self) -> Side;
    fn status(&self) -> Status;
    fn tally(&self) -> Option<[u32; 2]>;
    fn check_size(&self) -> Result<(), SetupError>;
    fn moves(&self) -> Box<dyn Iterator<Item = Move> + '_>;
    fn read_move(&self, text: &str) -> Result<Move, MoveError>;
    fn read_moves(&self, text: &str) -> Result<Vec<Move>, SetupError>;
    fn play(&self, mv: &Move) -> Result<Arc<dyn AnyGame>, MoveError>;

    fn aim(&self) -> String;
    fn rules(&self) -> String;
    fn board(&self) -> String;
    fn describe(&self) -> String;
    fn turn(&self) -> Vec<Passage>;
    fn prompt(&self, mover: Voice) -> String;
    fn respond(&self, earlier: &[String], line: &str) -> Reply;
    fn announce(&self, mv: &Move, mover: Voice) -> Result<String, MoveError>;
    fn ending(&self, voices: [Voice; 2]) -> Vec<Passage>;

    fn view(&self) -> View;
    fn input_at(&self, spot: Spot) -> String;
    fn relabel(&self, words: &str) -> String;

    fn rank(&self, engine: &mut Engine, limits: Limits, watch: Watch<'_>) -> Ranking;
    fn choose(
        &self,
        engine: &mut Engine,
        level: Level,
        ply: usize,
        random: &mut Random,
        watch: Watch<'_>,
    ) -> Option<Choice>;
    fn hint(&self, engine: &mut Engine, watch: Watch<'_>) -> Hint;
    fn final_score(&self) -> f32;
    fn verdict(&self, score: f32, proof: Proof) -> String;
    fn label(&self, score: f32, proof: Proof) -> String;

    fn scale(&self) -> Scale;
    fn solving(&self) -> Option<Limits>;
    fn estimating(&self) -> Limits;
    fn reason(&self, played: &RankedMove, best: &RankedMove) -> Option<String>;
    fn opening(&self) -> Option<&'static str>;
    fn diagram(&self) -> String;
    fn are_mirrored(&self, moves: [&Move; 2]) -> bool;
    fn name(&self, mv: &Move) -> String;
}

#[derive(Debug)]
struct Erased<G>(G);

impl<G: Playable> Erased<G> {
    fn search(&self, engine: &mut Engine, limits: Limits, mut watch: Watch) -> Ranking<G::Move> {
        let stop = watch.stop;
        let mut progress = |ranking: &Ranking<G::Move>| watch.report(&Self::erase(ranking));
        self.0.rank(engine.load::<G>(), limits, Watch::new(stop, &mut progress))
    }

    fn erase(ranking: &Ranking<G::Move>) -> Ranking {
        let moves = ranking.moves.iter().map(|ranked| RankedMove {
            mv: Move::new(ranked.mv),
            score: ranked.score,
            proof: ranked.proof,
            line: ranked.line.iter().map(Move::new).collect(),
        });
        Ranking { moves: moves.collect(), depth: ranking.depth, nodes: ranking.nodes }
    }

    /// A ranked move in the game's own type, if its line can be played from here.
    fn restore(&self, ranked: &RankedMove) -> Option<RankedMove<G::Move>> {
        let mut game = self.0.clone();
        let line = ranked.line.iter().map(|mv| {
            let mv = game.legal_move(mv.as_str()).ok()?;
            game.play(mv);
            Some(mv)
        });
        let line = line.collect::<Option<_>>()?;
        let mv = self.0.legal_move(ranked.mv.as_str()).ok()?;
        Some(RankedMove { mv, score: ranked.score, proof: ranked.proof, line })
    }
}

impl<G: Playable> AnyGame for Erased<G> {
    fn position(&self) -> String {
        self.0.position()
    }

    fn to_move(&self) -> Side {
        self.0.to_move()
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn tally(&self) -> Option<[u32; 2]> {
        self.0.tally()
    }

    fn check_size(&self) -> Result<(), SetupError> {
        self.0.check_size()
    }

    fn moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(self.0.moves().map(Move::new))
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.0.legal_move(text).map(Move::new)
    }

    fn read_moves(&self, text: &str) -> Result<Vec<Move>, SetupError> {
        Ok(self.0.clone().replay(text)?.into_iter().map(Move::new).collect())
    }

    fn play(&self, mv: &Move) -> Result<Arc<dyn AnyGame>, MoveError> {
        Ok(Arc::new(Self(self.0.after(self.0.legal_move(mv.as_str())?))))
    }

    fn aim(&self) -> String {
        self.0.aim()
    }

    fn rules(&self) -> String {
        self.0.rules()
    }

    fn board(&self) -> String {
        self.0.board()
    }

    fn describe(&self) -> String {
        self.0.describe()
    }

    fn turn(&self) -> Vec<Passage> {
        self.0.turn()
    }

    fn prompt(&self, mover: Voice) -> String {
        self.0.prompt(mover)
    }

    fn respond(&self, earlier: &[String], line: &str) -> Reply {
        self.0.respond(earlier, line).map(Move::new)
    }

    fn announce(&self, mv: &Move, mover: Voice) -> Result<String, MoveError> {
        Ok(self.0.announce(self.0.legal_move(mv.as_str())?, mover))
    }

    fn ending(&self, voices: [Voice; 2]) -> Vec<Passage> {
        self.0.ending(voices)
    }

    fn view(&self) -> View {
        self.0.view()
    }

    fn input_at(&self, spot: Spot) -> String {
        self.0.input_at(spot)
    }

    fn relabel(&self, words: &str) -> String {
        self.0.relabel(words)
    }

    fn rank(&self, engine: &mut Engine, limits: Limits, watch: Watch<'_>) -> Ranking {
        Self::erase(&self.search(engine, limits, watch))
    }

    fn choose(
        &self,
        engine: &mut Engine,
        level: Level,
        ply: usize,
        random: &mut Random,
        watch: Watch<'_>,
    ) -> Option<Choice> {
        let Some(row) = level.number().checked_sub(1) else {
            return Some(Choice { mv: Move::new(self.0.random_move(random)?), remark: None });
        };
        let skill = G::LEVELS[usize::from(row)].at(ply);
        // Threads, the table's size and what it remembers would all change what a limited search
        // finds, so the levels that must repeat get a plain new engine.
        let plain = Resources::default();
        let mut fresh = Engine::new(G::LEVEL_HASH_MB.map_or(plain, |mb| plain.hash_mb(mb)));
        let engine = if level == Level::BEST { engine } else { &mut fresh };
        let ranking = self.search(engine, skill.limits(), watch);
        let played = skill.pick(&self.0, &ranking, random)?;
        let remark = if level == Level::BEST { self.0.remark(played) } else { None };
        Some(Choice { mv: Move::new(played.mv), remark })
    }

    fn hint(&self, engine: &mut Engine, watch: Watch<'_>) -> Hint {
        let ranking = self.search(engine, G::HINT, watch);
        Hint { text: self.0.hint(&ranking), ranking: Self::erase(&ranking) }
    }

    fn final_score(&self) -> f32 {
        self.0.final_score()
    }

    fn verdict(&self, score: f32, proof: Proof) -> String {
        self.0.verdict(score, proof)
    }

    fn label(&self, score: f32, proof: Proof) -> String {
        self.0.label(score, proof)
    }

    fn scale(&self) -> Scale {
        G::SCALE
    }

    fn solving(&self) -> Option<Limits> {
        self.0.solving()
    }

    fn estimating(&self) -> Limits {
        G::ESTIMATING
    }

    fn reason(&self, played: &RankedMove, best: &RankedMove) -> Option<String> {
        self.0.reason(&self.restore(played)?, &self.restore(best)?)
    }

    fn opening(&self) -> Option<&'static str> {
        self.0.opening()
    }

    fn name(&self, mv: &Move) -> String {
        self.0.legal_move(mv.as_str()).map_or_else(|_| mv.to_string(), G::name)
    }

    fn are_mirrored(&self, moves: [&Move; 2]) -> bool {
        let moves = moves.map(|mv| self.0.legal_move(mv.as_str()));
        matches!(moves, [Ok(one), Ok(other)] if self.0.are_mirrored([one, other]))
    }

    fn diagram(&self) -> String {
        self.0.diagram(self.0.board())
    }
}

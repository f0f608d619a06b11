//! A record under a user's hands, beside a plain list of what the user has written in it.

use std::collections::BTreeMap;
use std::time::Duration;

use chess::pgn::{Arrow, Color, Evaluation, Node, NodeId, Record};
use chess::{Limits, Move, Outcome, Review, Square, Strength};
use fastrand::Rng;

use super::{saved_and_loaded, some_move, text};

/// The moves that lead to a node, which outlast a save as its number does not.
type Path = Vec<String>;

#[derive(Clone, Default)]
struct Written {
    /// Words, commands and arrows, each of which is written only once in a run.
    after: Vec<Vec<u8>>,
    before: Vec<Vec<u8>>,
    nags: Vec<u8>,
    evaluation: Option<Evaluation>,
    clock: Option<Duration>,
}

pub struct Study {
    record: Record,
    written: BTreeMap<Path, Written>,
    tags: Vec<(&'static str, Vec<u8>)>,
}

fn path_of(node: Node<'_>) -> Path {
    let way_back = std::iter::successors(Some(node), |node| node.parent());
    let mut path: Path = way_back.filter_map(Node::played).map(|mv| mv.to_string()).collect();
    path.reverse();
    path
}

/// A variation may repeat a move, so a path may lead to several nodes.
fn find<'a>(record: &'a Record, path: &[String]) -> Vec<Node<'a>> {
    path.iter().fold(vec![record.root()], |nodes, mv| {
        nodes.into_iter().flat_map(Node::children).filter(|it| it.played().unwrap().to_string() == *mv).collect()
    })
}

fn count(text: &[u8], part: &[u8]) -> usize {
    text.windows(part.len()).filter(|&window| window == part).count()
}

/// The words of a record's text, in no order: a NAG that gave way to a review's comes back in front of the others.
fn words(record: &Record) -> Vec<String> {
    let text = String::from_utf8_lossy(&record.to_text().unwrap()).replace(')', " )");
    let mut words: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
    words.sort();
    words
}

fn reviewed(record: &Record, nodes: u64) -> (Record, Review) {
    let mut blank = record.clone();
    blank.remove_review().unwrap();
    let mut review = Review::from_record(&blank, &Strength::default(), &Limits::nodes(nodes)).unwrap();
    while !review.step().unwrap() {}
    let mut annotated = record.clone();
    review.annotate(&mut annotated).unwrap();
    (annotated, review)
}

fn summary(review: &Review) -> String {
    let verdicts = review.verdicts().iter().map(|it| {
        let moves = [it.played, it.best].map(|choice| (choice.mv, choice.score_cp, choice.mate_in, choice.chances));
        format!("{moves:?} {:?}", (it.class, it.loss_cp, it.loss_permille, it.marks, it.phase, &it.reason, &it.advice))
    });
    verdicts.chain([review.story()]).collect::<Vec<_>>().join("\n")
}

impl Study {
    pub fn of(record: Record) -> Self {
        let nodes = [record.root()].into_iter().chain(record.main_line());
        let written =
            nodes.map(|node| (path_of(node), Written { clock: node.clock(), ..Written::default() })).collect();
        Self { record, written, tags: Vec::new() }
    }

    /// Any node, a review's too.
    fn some_node(&self, random: &mut Rng) -> NodeId {
        let mut node = self.record.root();
        while let Some(child) = random.choice(node.children().collect::<Vec<_>>()).filter(|_| random.u8(..5) > 0) {
            node = child;
        }
        node.id()
    }

    /// A move that the user touches is the user's, with those that lead to it.
    fn adopt(&mut self, id: NodeId) -> &mut Written {
        let path = path_of(self.record.node(id).unwrap());
        let way_back = std::iter::successors(self.record.node(id).ok(), |node| node.parent());
        let moves: Vec<_> = way_back.filter_map(|node| Some((node.parent()?.id(), node.played()?))).collect();
        for (index, (parent, mv)) in moves.into_iter().enumerate() {
            self.record.add_move(parent, mv).unwrap();
            self.written.entry(path[..path.len() - index].to_vec()).or_default();
        }
        self.written.get_mut(&path).unwrap()
    }

    pub fn add_moves(&mut self, random: &mut Rng) {
        let mut id = self.some_node(random);
        for _ in 0..random.u8(1..4) {
            let position = *self.record.node(id).unwrap().position();
            let passes = random.u8(..20) == 0 && !position.is_check();
            if let Some(mv) = some_move(&position, random).map(|mv| if passes { Move::NONE } else { mv }) {
                id = self.record.add_move(id, mv).unwrap();
                self.adopt(id);
            }
        }
    }

    pub fn write_note(&mut self, random: &mut Rng) {
        let (id, number) = (self.some_node(random), random.u32(..));
        let [from, to] = [(); 2].map(|()| Square::new(random.u8(..64)).unwrap());
        let word =
            [b"H\xfcbner", number.to_string().as_bytes(), random.choice([&b"x"[..], b"x.", b"}x"]).unwrap()].concat();
        let mut written = self.adopt(id).clone();
        let (record, node) = (&mut self.record, id);
        let mut append = |note: &[u8], part: &[u8], gap: &[u8]| {
            record.set_comment(node, [record.node(node).unwrap().comment(), gap, note].concat()).unwrap();
            written.after.push(part.to_vec());
        };
        match random.u8(..12) {
            0 | 1 => append(&word, &word, random.choice([&b" "[..], b"\n", b"\n\n"]).unwrap()),
            2 => {
                let command = format!("[%tqu \"En\",\"find [{number}]\"]");
                append(command.as_bytes(), command.as_bytes(), b" ");
            }
            3 => {
                let entry = format!("O{from}{to};{number}");
                append(format!("[%cal {entry}]").as_bytes(), entry.as_bytes(), b"");
            }
            4 => {
                record.set_text(id, [&record.node(id).unwrap().text()[..], b" ", &word].concat()).unwrap();
                written.after.push(word);
            }
            5 => {
                let arrows = record.node(id).unwrap().arrows().chain([Arrow { from, to, color: Color::Blue }]);
                record.set_arrows(id, &arrows.collect::<Vec<_>>()).unwrap();
                written.after.push(Arrow { from, to, color: Color::Blue }.to_string().into_bytes());
            }
            6 => {
                let evaluation = Evaluation { score_cp: random.i32(-900..900), mate_in: 0, depth: random.u32(..50) };
                record.set_evaluation(id, *written.evaluation.insert(evaluation)).unwrap();
            }
            7 => record.set_clock(id, *written.clock.insert(Duration::from_millis(number.into()))).unwrap(),
            8 | 9 => {
                let (nag, nags) = (random.choice([1, 2, 3, 4, 14, 200]).unwrap(), record.node(id).unwrap().nags());
                if !nags.contains(&nag) && record.set_nags(id, &[nags, &[nag]].concat()).is_ok() {
                    written.nags.push(nag);
                }
            }
            10 => {
                let before = [record.node(id).unwrap().comment_before(), b" [%eval 7.77] ", &word].concat();
                written.before.extend(record.set_comment_before(id, before).is_ok().then_some(word));
            }
            _ => {
                let name = random.choice(["White", "WhiteAccuracy", "Annotator"]).unwrap();
                record.set_tag(name, &word).unwrap();
                self.tags.retain(|(own, _)| *own != name);
                self.tags.push((name, word));
                record.set_outcome(Some(Outcome::Win(chess::Side::Black))).ok();
            }
        }
        *self.adopt(id) = written;
    }

    pub fn rearrange(&mut self, random: &mut Rng) {
        let (id, edit) = (self.some_node(random), random.usize(..5));
        let path = path_of(self.record.node(id).unwrap());
        let edits =
            [Record::truncate, Record::remove_node, Record::make_main_line, Record::promote_node, Record::demote_node];
        if edits[edit](&mut self.record, id).is_ok() && edit < 2 {
            self.written.retain(|other, _| !other.starts_with(&path) || edit == 0 && *other == path);
        }
    }

    pub fn save_and_load(&mut self) {
        let loaded = saved_and_loaded(&self.record);
        assert_eq!((text(&loaded), loaded.outcome()), (text(&self.record), self.record.outcome()));
        self.record = loaded;
    }

    fn maybe_save_and_load(&mut self, random: &mut Rng) {
        if random.bool() {
            self.save_and_load();
        }
    }

    pub fn merge(&mut self, other: &Self, random: &mut Rng) {
        let original = self.record.clone();
        self.record.merge(&other.record).unwrap();
        for (path, theirs) in &other.written {
            // A record keeps its own evaluation and clock of a move, so only a new move is sure to get theirs.
            let is_new = find(&original, path).is_empty() && find(&self.record, path).len() == 1;
            let ours = self.written.entry(path.clone()).or_default();
            ours.after
                .extend(theirs.after.iter().filter(|&note| !ours.after.contains(note)).cloned().collect::<Vec<_>>());
            ours.before.extend(theirs.before.iter().cloned());
            ours.nags.extend(&theirs.nags);
            if is_new {
                (ours.evaluation, ours.clock) = (theirs.evaluation, theirs.clock);
            }
        }
        let once = text(&self.record);
        self.maybe_save_and_load(random);
        self.record.merge(&other.record).unwrap();
        assert_eq!(text(&self.record), once, "a second merge of {}", text(&other.record));

        let (mut ours, mut theirs) = (self.record.clone(), other.record.clone());
        let sizes = [(); 3].map(|()| {
            theirs.merge(&ours).unwrap();
            ours.merge(&theirs).unwrap();
            [text(&ours).len(), text(&theirs).len()]
        });
        assert_eq!(sizes, [sizes[0]; 3], "merging both ways grows {once}");
    }

    pub fn review(&mut self, random: &mut Rng) {
        let mut blank = self.record.clone();
        blank.remove_review().unwrap();
        let nodes = random.u64(1..300);
        let (annotated, review) = reviewed(&self.record, nodes);
        assert_eq!(text(&annotated), text(&reviewed(&blank, nodes).0), "an earlier review has left a trace");
        self.record = annotated;
        self.maybe_save_and_load(random);

        let read_back = Review::from_record(&self.record, &Strength::default(), &Limits::default()).unwrap();
        assert_eq!(summary(&read_back), summary(&review), "{}", text(&self.record));
        let mut again = self.record.clone();
        read_back.annotate(&mut again).unwrap();
        assert_eq!(text(&again), text(&self.record));
        again.remove_review().unwrap();
        assert_eq!(words(&again), words(&blank), "taking the review out does not give back {}", text(&blank));
    }

    pub fn check(&self) {
        let (file, shown) = (self.record.to_text().unwrap(), text(&self.record));
        let mut blank = self.record.clone();
        blank.remove_review().unwrap();
        for (path, written) in &self.written {
            let [nodes, own] = [&self.record, &blank].map(|record| find(record, path));
            for nodes in [&nodes, &own] {
                let holds = |test: &dyn Fn(&Node<'_>) -> bool| assert!(nodes.iter().any(test), "{path:?} in {shown}");
                written.after.iter().for_each(|note| holds(&|node| count(node.comment(), note) > 0));
                holds(&|node| written.evaluation.is_none_or(|it| node.evaluation() == Some(it)));
                holds(&|node| written.clock.is_none_or(|it| node.clock() == Some(it)));
            }
            assert!(written.nags.iter().all(|nag| own.iter().any(|it| it.nags().contains(nag))), "{path:?} in {shown}");
            let without_brace = |note: &Vec<u8>| note.split(|&byte| byte == b'}').next().unwrap().to_vec();
            assert!(written.before.iter().all(|note| count(&file, &without_brace(note)) > 0), "{path:?} in {shown}");
        }
        assert!(self.tags.iter().all(|(name, value)| blank.tag(name) == Some(value)), "{shown}");

        let last = self.record.last().position();
        let stated = self.record.tag("Result").map_or("*".into(), String::from_utf8_lossy);
        if last.is_checkmate() {
            assert_eq!(stated, Outcome::Win(!last.side_to_move()).to_string(), "{shown}");
        } else if last.is_stalemate() {
            assert_eq!(stated, "1/2-1/2", "{shown}");
        }
    }
}

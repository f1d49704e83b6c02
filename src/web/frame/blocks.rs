//! The blocks of a view.

use std::fmt::Debug;

use parlour_app::screen::{Block, Field, Graph, Item, Moves, Plot, Seat, Tone, View};
use parlour_games::review::Grade;
use serde_json::{Value, json};

use super::board;

/// A plain variant by its name in lower case, which is also its class in the style sheets.
pub fn name(variant: &impl Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

pub fn of(block: &Block, view: &View) -> Value {
    match block {
        Block::Heading(title, note) => json!({"kind": "heading", "title": title, "note": note}),
        Block::Text(tone, text) => json!({"kind": "text", "tone": name(tone), "text": text}),
        Block::Table(rows) => json!({"kind": "table", "rows": rows}),
        Block::List(list) => {
            let items: Vec<_> = list.items.iter().map(item).collect();
            json!({"kind": "list", "columns": list.columns, "items": items, "chosen": list.chosen})
        }
        Block::Form(fields) => {
            json!({"kind": "form", "fields": fields.iter().map(field).collect::<Vec<_>>()})
        }
        Block::Players(seats) => {
            // A clock runs while its side's move is awaited, from a person or from a search.
            let is_awaited = view.busy.is_some() || view.state_to_move_in().is_some();
            json!({"kind": "players", "seats": seats.each_ref().map(|it| seat(it, is_awaited))})
        }
        Block::Moves(all) => moves(all),
        Block::Graph(course) => graph(course),
        Block::Plot(Plot { values, unit, caption }) => {
            json!({"kind": "plot", "values": values, "unit": unit, "caption": caption})
        }
    }
}

fn item(Item { cells, key, group, about }: &Item) -> Value {
    json!({"cells": cells, "key": key, "group": group, "about": about})
}

fn field(Field { label, help, value, choices, placeholder }: &Field) -> Value {
    json!({
        "label": label, "help": help, "value": value, "choices": choices, "placeholder": placeholder,
    })
}

fn seat(Seat { who, is_to_move, clock, figure }: &Seat, is_awaited: bool) -> Value {
    let clock = clock.map(|it| json!({"left": it.as_millis(), "runs": *is_to_move && is_awaited}));
    json!({"who": who, "isToMove": is_to_move, "clock": clock, "figure": figure})
}

/// Nothing, for a move that was as good as any.
fn fault(grade: Grade) -> Option<Value> {
    let tone = name(&Tone::of(grade));
    (grade > Grade::Best).then(|| json!({"name": name(&grade), "mark": grade.mark(), "tone": tone}))
}

fn moves(moves: &Moves) -> Value {
    let mut numbers = 1..;
    let steps = moves.steps.iter().map(|step| {
        let number: Option<usize> = if step.mv.is_pass() { None } else { numbers.next() };
        let fault = number.and_then(|number| fault(*moves.grades.get(number - 1)?));
        json!({"number": number, "side": step.side().index(), "name": step.mv.as_str(), "fault": fault})
    });
    let mut block = json!({"kind": "moves", "note": moves.note, "current": moves.current});
    block["steps"] = steps.collect();
    block
}

fn graph(graph: &Graph) -> Value {
    json!({
        "kind": "graph",
        "sides": board::sides(&graph.start),
        "leads": graph.leads,
        "faults": graph.moves.iter().map(|it| fault(it.1)).collect::<Vec<_>>(),
        "turningPoint": graph.turning_point,
        "current": graph.current,
    })
}

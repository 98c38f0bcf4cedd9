//! Playing a proved win out as one line.

use super::arena::Arena;
use super::hypergraph::Hypergraph;
use super::moves::Cells;
use super::numbers;
use super::prove::prove;
use super::role::Role::Attacker;
use super::tables::Tables;
use crate::search::{SearchControl, Stopped};
use crate::solver::question::{NO_BUDGET, Proof, Question};
use crate::{Cell, Position};

pub fn line<const N: usize>(
    tables: &Tables<N>,
    position: &Position,
    proof: Proof,
    control: &SearchControl,
) -> Result<Option<Vec<Cell>>, Stopped> {
    let winner = proof.winner(position);
    let mut game = position.after(proof.best);
    while game.to_move().is_some() {
        let plies = proof.plies.map(|plies| plies + position.moves().len() - game.moves().len());
        let question = Question { plies, ..Question::new(&game, winner).by(proof.method) };
        let next = match game.turn() == winner {
            true => prove(tables, question, NO_BUDGET, control)?.by,
            false => Some(last_stand(tables, &game, control)?),
        };
        if next.is_none_or(|cell| game.play(cell).is_err()) {
            return Ok(None);
        }
    }
    Ok(Some(game.moves()[position.moves().len()..].to_vec()))
}

pub fn last_stand<const N: usize>(
    tables: &Tables<N>,
    position: &Position,
    control: &SearchControl,
) -> Result<Cell, Stopped> {
    let attack = Question::new(position, !position.turn());
    let stubborn = match tables.arena.properties.shapes_win {
        true => likeliest_defence(&tables.arena, attack),
        false => prove(tables, attack.within(2), NO_BUDGET, control)?.by,
    };
    let any = || last_stands(&tables.arena, position).next();
    Ok(stubborn.or_else(any).unwrap_or(Cell::PASS))
}

pub fn last_stands<const N: usize>(
    arena: &Arena<N>,
    position: &Position,
) -> impl Iterator<Item = Cell> {
    let node = arena.node_of(position);
    let legal = arena.legal_moves(node);
    let blocks = arena.completing_cells(node, !node.mover) & legal;
    let moves = if blocks.is_empty() || !arena.properties.shapes_win { legal } else { blocks };
    moves.into_iter().map(|cell| arena.cells[cell])
}

fn likeliest_defence<const N: usize>(arena: &Arena<N>, attack: Question) -> Option<Cell> {
    let graph = &Hypergraph::new(arena, attack);
    let cells = &mut Cells::new(arena.cells.len());
    cells.scan(graph);
    let wishes = [
        graph.completing_cells(Attacker),
        cells.fork_stoppers(graph, arena) & cells.undominated(graph),
        cells.forks(Attacker).collect(),
        graph.node.free,
    ];
    let mut legal = wishes.into_iter().map(|cells| arena.legal_among(graph.node, cells));
    let branches = numbers::guess(graph, cells, legal.find(|moves| !moves.is_empty())?);
    let cheapest = branches.iter().min_by(|a, b| a.numbers.proof.total_cmp(&b.numbers.proof))?;
    Some(arena.cells[cheapest.cell])
}

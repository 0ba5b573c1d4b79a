//! Zero-sum matrix games, solved exactly for their mixed equilibrium.

use super::dot;

/// The row player's scores, in a game of up to `N` choices a side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Matrix<const N: usize> {
    pub(crate) cells: [[f32; N]; N],
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

/// The best that the row player can guarantee, and the mixes with which each player holds the other to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Equilibrium<const N: usize> {
    pub(crate) value: f32,
    pub(crate) rows: [f32; N],
    pub(crate) columns: [f32; N],
}

const TOLERANCE: f32 = 1e-5;
/// Among equally safe mixes, a slight belief in a careless foe picks the one that gains most from a slip.
const CARELESSNESS: f32 = 0.01;

impl<const N: usize> Matrix<N> {
    #[inline]
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        Self { cells: [[0.0; N]; N], rows, columns }
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[f32] {
        &self.cells[row][..self.columns]
    }

    pub(crate) fn row_mean(&self, row: usize) -> f32 {
        self.row(row).iter().sum::<f32>() / self.columns as f32
    }

    /// The game in which, with chance `trust`, a row scores `expected` whatever the column.
    pub(crate) fn leaning(mut self, trust: f32, expected: impl Fn(usize) -> f32) -> Self {
        for (row, cells) in self.cells[..self.rows].iter_mut().enumerate() {
            let expected = expected(row);
            cells.iter_mut().for_each(|cell| *cell += trust * (expected - *cell));
        }
        self
    }

    /// The same game from the column player's seat.
    pub(crate) fn opposed(&self) -> Self {
        let cells = std::array::from_fn(|row| std::array::from_fn(|column| 1.0 - self.cells[column][row]));
        Self { cells, rows: self.columns, columns: self.rows }
    }

    /// What each row scores against a mix of columns.
    #[inline]
    pub(crate) fn row_scores(&self, columns: &[f32; N]) -> [f32; N] {
        std::array::from_fn(|row| dot(&self.cells[row], columns))
    }

    /// What each column concedes to a mix of rows.
    #[inline]
    pub(crate) fn column_scores(&self, rows: &[f32; N]) -> [f32; N] {
        let mut conceded = [0.0; N];
        for (cells, share) in self.cells.iter().zip(rows) {
            conceded.iter_mut().zip(cells).for_each(|(sum, cell)| *sum += share * cell);
        }
        conceded
    }

    /// The row player's mix in the equilibrium.
    pub(crate) fn best_mix(&self) -> [f32; N] {
        self.leaning(CARELESSNESS, |row| self.row_mean(row)).solve().rows
    }

    /// The equilibrium's value alone, which is quicker when neither player needs to mix.
    #[inline]
    pub(crate) fn value(&self) -> f32 {
        let mut floor = f32::MIN;
        let mut ceilings = [f32::MIN; N];
        for row in 0..self.rows {
            let mut worst = f32::MAX;
            for (&cell, ceiling) in self.row(row).iter().zip(&mut ceilings) {
                worst = worst.min(cell);
                *ceiling = ceiling.max(cell);
            }
            floor = floor.max(worst);
        }
        let ceiling = ceilings[..self.columns].iter().copied().fold(f32::MAX, f32::min);
        if ceiling - floor < TOLERANCE { floor } else { self.solve().value.clamp(floor, ceiling) }
    }

    /// The simplex method: with every score made positive, the column player maximises the sum of its
    /// weights while no row scores above 1. The row player's weights are the dual's.
    pub(crate) fn solve(&self) -> Equilibrium<N> {
        let scores = (0..self.rows).flat_map(|row| self.row(row));
        let (low, high) = scores.fold((f32::MAX, f32::MIN), |(low, high), &s| (low.min(s), high.max(s)));
        let spread = (high - low).max(TOLERANCE);
        let mut tableau = SimplexTableau {
            cells: self.cells.map(|row| row.map(|cell| (cell - low) / spread + 1.0)),
            limits: [1.0; N],
            gains: [1.0; N],
            basic: std::array::from_fn(Variable::Row),
            free: std::array::from_fn(Variable::Column),
        };
        // The bound guards against cycling among equally good corners.
        for _ in 0..N * N {
            let Some((row, column)) = tableau.next_pivot(self.rows, self.columns) else { break };
            tableau.pivot(self.rows, row, column);
        }

        let mut rows = [0.0; N];
        let mut columns = [0.0; N];
        for (variable, limit) in tableau.basic.into_iter().zip(tableau.limits) {
            if let Variable::Column(column) = variable {
                columns[column] = limit.max(0.0);
            }
        }
        for (variable, gain) in tableau.free.into_iter().zip(tableau.gains) {
            if let Variable::Row(row) = variable {
                rows[row] = (-gain).max(0.0);
            }
        }
        let [row_total, total] = [rows, columns].map(|weights| weights.iter().sum::<f32>());
        Equilibrium {
            value: (1.0 / total - 1.0) * spread + low,
            rows: rows.map(|weight| weight / row_total),
            columns: columns.map(|weight| weight / total),
        }
    }
}

#[derive(Clone, Copy)]
enum Variable {
    Row(usize),
    Column(usize),
}

struct SimplexTableau<const N: usize> {
    cells: [[f32; N]; N],
    limits: [f32; N],
    gains: [f32; N],
    basic: [Variable; N],
    free: [Variable; N],
}

impl<const N: usize> SimplexTableau<N> {
    #[inline]
    fn next_pivot(&self, rows: usize, columns: usize) -> Option<(usize, usize)> {
        let steepest = (0..columns).max_by(|&a, &b| self.gains[a].total_cmp(&self.gains[b]));
        let column = steepest.filter(|&column| self.gains[column] > TOLERANCE)?;
        let bounding = (0..rows).filter(|&row| self.cells[row][column] > TOLERANCE);
        let room = bounding.map(|row| (row, self.limits[row].max(0.0) / self.cells[row][column]));
        room.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(row, _)| (row, column))
    }

    #[inline]
    fn pivot(&mut self, rows: usize, row: usize, column: usize) {
        let inverse = 1.0 / std::mem::replace(&mut self.cells[row][column], 1.0);
        let scaled = self.cells[row].map(|cell| cell * inverse);
        let limit = self.limits[row] * inverse;
        let eliminate = |cells: &mut [f32; N]| {
            let factor = std::mem::take(&mut cells[column]);
            cells.iter_mut().zip(scaled).for_each(|(cell, scaled)| *cell -= factor * scaled);
            factor
        };
        for other in 0..rows {
            self.limits[other] -= eliminate(&mut self.cells[other]) * limit;
        }
        eliminate(&mut self.gains);
        self.cells[row] = scaled;
        self.limits[row] = limit;
        std::mem::swap(&mut self.basic[row], &mut self.free[column]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Dice;

    #[test]
    fn an_uneven_guessing_game_has_its_known_mixes() {
        let found = Matrix { cells: [[1.0, 0.0], [0.25, 0.5]], rows: 2, columns: 2 }.solve();
        let figures = [found.value, found.rows[0], found.columns[0]];
        assert_eq!(figures.map(|figure| (figure * 1000.0).round()), [400.0, 200.0, 400.0]);
    }

    #[test]
    fn neither_player_can_do_better_against_the_other_s_mix() {
        let mut dice = Dice::new(1);
        for _ in 0..20_000 {
            let [rows, columns] = [(); 2].map(|()| 1 + dice.below(13) as usize);
            let mut game = Matrix::<13>::new(rows, columns);
            // Few distinct scores make ties, which are the hard case.
            let steps = [1, 2, 4, 1000][dice.below(4) as usize];
            game.cells = game.cells.map(|row| row.map(|_| dice.below(steps + 1) as f32 / steps as f32));
            let found = game.solve();
            let best =
                |game: &Matrix<13>, mix| (0..game.rows).map(|row| dot(&game.cells[row], mix)).fold(0.0, f32::max);
            let bounds = [best(&game, &found.columns), 1.0 - best(&game.opposed(), &found.rows), game.value()];
            assert!(bounds.iter().all(|bound| (bound - found.value).abs() < 2e-3), "{game:?}: {found:?}");
        }
    }
}

//! Finds the bodies that touch, at a cost that follows their number and not its square.

use glam::{UVec2, Vec2, Vec3};

use super::Body;
use super::grid::Grid;
use super::room::room_for;
use super::shapes::{Rect, plan};

/// Sectors for each body. More are emptier, so fewer pairs are tested, but all must be cleared.
const SECTORS_PER_BODY: usize = 4;

/// What the search needs of a body, packed so that neighbours share cache lines.
#[derive(Clone, Copy, Debug, Default)]
struct Ball {
    centre: Vec3,
    radius: f32,
    body: u32,
    cell: UVec2,
}

/// Working space, kept between ticks so that a tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Sectors {
    balls: Vec<Ball>,
    by_sector: Vec<Ball>,
    /// Sector `n` holds `by_sector[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
}

impl Sectors {
    pub fn make_room(&mut self, bodies: usize) {
        room_for(&mut self.balls, bodies);
        room_for(&mut self.by_sector, bodies);
        let cells = Grid::most_cells(bodies.max(1) * SECTORS_PER_BODY);
        room_for(&mut self.starts, cells + 1);
    }

    /// Reports each overlapping pair of active bodies once, lower id first. Bodies outside `arena`
    /// share its edge sectors, so that one which has fallen far away does not coarsen the rest.
    pub fn find_pairs(&mut self, bodies: &[Body], arena: Rect, mut found: impl FnMut([usize; 2])) {
        let grid = self.sort(bodies, arena);
        for (place, ball) in self.by_sector.iter().enumerate() {
            // Each pair is met from one side only: the rest of this sector and the next, then the
            // three in the next row. Both runs are contiguous.
            let UVec2 { x, y } = ball.cell;
            let start = |x, y| self.starts[grid.index(UVec2::new(x, y))] as usize;
            let past = (x + 2).min(grid.size.x);
            let below = if y + 1 < grid.size.y {
                start(x.saturating_sub(1), y + 1)..start(past, y + 1)
            } else {
                0..0
            };
            for run in [place + 1..start(past, y), below] {
                for other in &self.by_sector[run] {
                    let reach = ball.radius + other.radius;
                    if ball.centre.distance_squared(other.centre) < reach * reach {
                        found([
                            ball.body.min(other.body) as usize,
                            ball.body.max(other.body) as usize,
                        ]);
                    }
                }
            }
        }
    }

    /// A counting sort by sector.
    fn sort(&mut self, bodies: &[Body], arena: Rect) -> Grid {
        let (mut min, mut max, mut largest) = (Vec2::MAX, Vec2::MIN, f32::EPSILON);
        self.balls.clear();
        for (id, body) in bodies.iter().enumerate().filter(|(_, body)| body.active) {
            let centre = body.centre();
            (min, max, largest) = (
                min.min(plan(centre)),
                max.max(plan(centre)),
                largest.max(body.radius),
            );
            self.balls.push(Ball {
                centre,
                radius: body.radius,
                body: id as u32,
                cell: UVec2::ZERO,
            });
        }
        let budget = bodies.len().max(1) * SECTORS_PER_BODY;
        let crowd = Rect {
            min: min.clamp(arena.min, arena.max),
            max: max.clamp(arena.min, arena.max),
        };
        // A little over a diameter, so that rounding never puts a touching pair two sectors apart.
        let grid = Grid::covering(crowd, 2.01 * largest, budget);

        self.starts.clear();
        self.starts.resize(grid.cell_count() + 1, 0);
        for ball in &mut self.balls {
            ball.cell = grid.locate(plan(ball.centre));
            self.starts[grid.index(ball.cell)] += 1;
        }
        let mut total = 0;
        for end in &mut self.starts {
            total += *end;
            *end = total;
        }
        self.by_sector.resize(self.balls.len(), Ball::default());
        for ball in self.balls.iter().rev() {
            let start = &mut self.starts[grid.index(ball.cell)];
            *start -= 1;
            self.by_sector[*start as usize] = *ball;
        }
        grid
    }
}

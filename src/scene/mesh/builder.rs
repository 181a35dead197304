//! Collects surfaces into a mesh, under a placement and a motion that nest like a scene graph.

use glam::{Affine3A, Mat3, Mat3A, Quat, Vec2, Vec3, Vec3Swizzles, vec2};

use super::{Channel, Material, Mesh, Pattern, Vertex};

/// Moves each vertex in a straight line, by an amount that depends on where it is.
#[derive(Clone, Copy)]
pub struct Motion {
    channel: Channel,
    pivot: Vec3,
    spread: Mat3,
    shift: Vec3,
}

impl Motion {
    /// For a piece of the arena, which moves as a whole about `middle`.
    pub fn of_piece(channel: Channel, middle: Vec3) -> Self {
        Self::stretch(channel, middle, Vec3::ONE)
    }

    const STILL: Self = Self::shift(Channel::Still, Vec3::ZERO);

    pub const fn shift(channel: Channel, shift: Vec3) -> Self {
        Self {
            channel,
            pivot: Vec3::ZERO,
            spread: Mat3::ZERO,
            shift,
        }
    }

    /// A swing about an axis, true for small angles. The axis's length scales the angle.
    pub fn hinge(channel: Channel, pivot: Vec3, axis: Vec3) -> Self {
        let [x, y, z] = Vec3::AXES.map(|basis| axis.cross(basis));
        Self {
            channel,
            pivot,
            spread: Mat3::from_cols(x, y, z),
            shift: Vec3::ZERO,
        }
    }

    pub fn stretch(channel: Channel, pivot: Vec3, scale: Vec3) -> Self {
        Self {
            channel,
            pivot,
            spread: Mat3::from_diagonal(scale),
            shift: Vec3::ZERO,
        }
    }

    /// A sway that grows with height above `base`.
    pub fn lean(base: f32, give: f32) -> Self {
        let spread = Mat3::from_cols(Vec3::ZERO, Vec3::new(give, 0.0, give), Vec3::ZERO);
        Self {
            channel: Channel::Lean,
            pivot: Vec3::Y * base,
            spread,
            shift: Vec3::ZERO,
        }
    }
}

/// A point of a surface, in the current placement's space.
#[derive(Clone, Copy)]
pub struct Point {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
}

#[derive(Clone, Copy)]
struct State {
    /// The origin of the outermost placement.
    anchor: Option<Vec3>,
    placement: Affine3A,
    normals: Mat3A,
    motion: Motion,
    /// Replaces a surface's own `uv`: an origin, and the vectors that span one unit of each.
    projection: Option<[Vec3; 3]>,
    phase: f32,
    piece: u32,
}

#[derive(Clone)]
pub struct Builder {
    pub(super) vertices: Vec<Vertex>,
    /// For each vertex, where the thing that it is part of stands, so that it is clustered whole.
    pub(super) anchors: Vec<Vec3>,
    pub(super) triangles: Vec<[u32; 3]>,
    state: State,
    /// Scales the number of sides of every round shape.
    fineness: f32,
}

impl Builder {
    pub fn new(fineness: f32) -> Self {
        let state = State {
            anchor: None,
            placement: Affine3A::IDENTITY,
            normals: Mat3A::IDENTITY,
            motion: Motion::STILL,
            projection: None,
            phase: 0.0,
            piece: 0,
        };
        Self {
            vertices: Vec::new(),
            anchors: Vec::new(),
            triangles: Vec::new(),
            state,
            fineness,
        }
    }

    /// A mesh that is always drawn whole.
    pub fn finish(self) -> Mesh {
        self.finish_in_cells(|_| 0)
    }

    /// A mesh whose things, and whose loose triangles, are clustered by the cell that they lie in.
    pub fn finish_in_cells(self, cell_of: impl Fn(Vec3) -> u16) -> Mesh {
        let middle = |corners: [u32; 3]| {
            corners
                .map(|it| self.anchors[it as usize])
                .iter()
                .sum::<Vec3>()
                / 3.0
        };
        Mesh::clustered(&self.vertices, &self.triangles, |corners| {
            cell_of(middle(corners))
        })
    }

    pub fn append(&mut self, other: &Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(&other.vertices);
        self.anchors.extend(&other.anchors);
        let moved = |triangle: &[u32; 3]| triangle.map(|index| first + index);
        self.triangles.extend(other.triangles.iter().map(moved));
    }

    /// Takes every pattern off, so that one draw can take it all.
    pub fn plain(mut self) -> Self {
        for vertex in &mut self.vertices {
            vertex.pattern = Pattern::Plain as u8;
        }
        self
    }

    /// Keeps only the pieces that can fall.
    pub fn only_pieces(mut self) -> Self {
        let falls = |index: u32| self.vertices[index as usize].channel > Channel::Bob as u8;
        self.triangles.retain(|triangle| falls(triangle[0]));
        self
    }

    pub fn triangle_count(&self) -> usize {
        self.triangles.len()
    }

    pub(super) fn sides(&self, at_full_detail: usize) -> usize {
        ((at_full_detail as f32 * self.fineness).round() as usize).max(3)
    }

    fn within(&mut self, state: State, build: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.state, state);
        build(self);
        self.state = outer;
    }

    pub fn placed(&mut self, placement: Affine3A, build: impl FnOnce(&mut Self)) {
        let placement = self.state.placement * placement;
        let normals = placement.matrix3.inverse().transpose();
        self.within(
            State {
                anchor: self.state.anchor.or(Some(placement.translation.into())),
                placement,
                normals,
                ..self.state
            },
            build,
        );
    }

    pub fn at(&mut self, position: Vec3, build: impl FnOnce(&mut Self)) {
        self.placed(Affine3A::from_translation(position), build);
    }

    pub fn turned(&mut self, position: Vec3, rotation: Quat, build: impl FnOnce(&mut Self)) {
        self.placed(
            Affine3A::from_rotation_translation(rotation, position),
            build,
        );
    }

    pub fn scaled(&mut self, position: Vec3, scale: Vec3, build: impl FnOnce(&mut Self)) {
        self.placed(
            Affine3A::from_translation(position) * Affine3A::from_scale(scale),
            build,
        );
    }

    /// The motion is given in the finished mesh's space, whatever the placement.
    pub fn moving(&mut self, motion: Motion, build: impl FnOnce(&mut Self)) {
        self.within(
            State {
                motion,
                ..self.state
            },
            build,
        );
    }

    /// Projects patterns from a plane, with one unit of `uv` spanning `right` and `up`.
    pub fn projected(
        &mut self,
        origin: Vec3,
        right: Vec3,
        up: Vec3,
        build: impl FnOnce(&mut Self),
    ) {
        let placement = self.state.placement;
        let span = |axis| {
            let placed = placement.transform_vector3(axis);
            placed / placed.length_squared()
        };
        let projection = Some([placement.transform_point3(origin), span(right), span(up)]);
        self.within(
            State {
                projection,
                ..self.state
            },
            build,
        );
    }

    /// `phase` is from -1 to 1.
    pub fn phased(&mut self, phase: f32, build: impl FnOnce(&mut Self)) {
        self.within(
            State {
                phase,
                ..self.state
            },
            build,
        );
    }

    pub fn piece(&mut self, piece: u32, build: impl FnOnce(&mut Self)) {
        self.within(
            State {
                piece,
                ..self.state
            },
            build,
        );
    }

    fn vertex(&mut self, material: Material, point: Point) {
        let State {
            anchor,
            placement,
            normals,
            motion,
            projection,
            phase,
            piece,
        } = self.state;
        let position = placement.transform_point3(point.position);

        let uv = match projection {
            Some([origin, right, up]) => {
                vec2(right.dot(position - origin), up.dot(position - origin))
            }
            None if material.pattern.follows_the_ground() => position.xz(),
            None => point.uv,
        };
        self.anchors.push(anchor.unwrap_or(position));
        self.vertices.push(Vertex {
            position,
            normal: Vertex::packed_normal(normals * point.normal),
            phase: (phase * 127.0) as i8,
            colour: material.colour.bytes(),
            tint: u8::from(material.tinted) * u8::MAX,
            gloss: (material.gloss * 255.0) as u8,
            glow: (material.glow * 255.0) as u8,
            pattern: material.pattern as u8,
            channel: motion.channel as u8,
            uv,
            reach: motion.spread * (position - motion.pivot) + motion.shift,
            piece,
        });
    }

    /// Winds the triangle to face the way of its normals, and drops it if it has no area.
    fn triangle(&mut self, mut indices: [u32; 3]) {
        let [a, b, c] = indices.map(|index| &self.vertices[index as usize]);
        let facing = (b.position - a.position).cross(c.position - a.position);
        let normal = a.normal() + b.normal() + c.normal();
        if facing.length_squared() < 1e-14 {
            return;
        }
        if facing.dot(normal) < 0.0 {
            indices.swap(1, 2);
        }
        self.triangles.push(indices);
    }

    /// A sheet of `columns` by `rows` points.
    pub fn sheet(
        &mut self,
        material: Material,
        [columns, rows]: [usize; 2],
        point: impl Fn(usize, usize) -> Point,
    ) {
        let first = self.vertices.len();
        for row in 0..rows {
            for column in 0..columns {
                self.vertex(material, point(column, row));
                if row > 0 && column > 0 {
                    let here = (first + row * columns + column) as u32;
                    let above = here - columns as u32;
                    self.triangle([above - 1, above, here]);
                    self.triangle([above - 1, here, here - 1]);
                }
            }
        }
    }

    /// A flat, convex face, seen from the side of `normal`.
    pub fn face(
        &mut self,
        material: Material,
        normal: Vec3,
        corners: impl IntoIterator<Item = Vec3>,
    ) {
        let first = self.vertices.len() as u32;
        for (index, position) in (first..).zip(corners) {
            self.vertex(
                material,
                Point {
                    position,
                    normal,
                    uv: position.xz(),
                },
            );
            if index >= first + 2 {
                self.triangle([first, index - 1, index]);
            }
        }
    }
}

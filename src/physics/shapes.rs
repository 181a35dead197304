//! Plain shapes and the tests between them.

use glam::{Vec2, Vec3};

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn around(centre: Vec2, half: Vec2) -> Self {
        Self {
            min: centre - half,
            max: centre + half,
        }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Rectangles that only share an edge do not overlap.
    pub fn overlaps(&self, other: &Rect) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl Circle {
    pub fn contains(&self, point: Vec2) -> bool {
        self.centre.distance_squared(point) <= self.radius * self.radius
    }

    pub fn overlaps(&self, other: &Circle) -> bool {
        let reach = self.radius + other.radius;
        self.centre.distance_squared(other.centre) < reach * reach
    }

    pub fn overlaps_rect(&self, rect: &Rect) -> bool {
        self.contains(self.centre.clamp(rect.min, rect.max))
    }
}

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    pub min: Vec3,
    pub max: Vec3,
}

impl Aabb {
    /// Holds nothing, so that its union with any box is that box.
    pub const EMPTY: Self = Self {
        min: Vec3::INFINITY,
        max: Vec3::NEG_INFINITY,
    };

    pub fn enclosing(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |all, point| {
            all.union(Self {
                min: point,
                max: point,
            })
        })
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    pub fn grown(self, margin: f32) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    pub fn centre(&self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    pub fn size(&self) -> Vec3 {
        self.max - self.min
    }

    /// The box seen from above, as x and z.
    pub fn plan(&self) -> Rect {
        Rect {
            min: plan(self.min),
            max: plan(self.max),
        }
    }

    pub fn contains(&self, point: Vec3) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn overlaps(&self, other: &Aabb) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }
}

/// A point seen from above, as x and z.
pub fn plan(point: Vec3) -> Vec2 {
    Vec2::new(point.x, point.z)
}

/// The inverse of [`plan`], at height `y`.
pub fn at_height(point: Vec2, y: f32) -> Vec3 {
    Vec3::new(point.x, y, point.y)
}

/// A half-line. Each test gives the distance to the hit in lengths of `direction`, and none
/// reports a hit behind the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    pub origin: Vec3,
    pub direction: Vec3,
}

impl Ray {
    /// Below this a ray counts as parallel to a plane.
    const PARALLEL: f32 = 1e-9;

    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    pub fn hit_plane(&self, point: Vec3, normal: Vec3) -> Option<f32> {
        let closing = self.direction.dot(normal);
        let distance = (point - self.origin).dot(normal) / closing;
        (closing.abs() > Self::PARALLEL && distance >= 0.0).then_some(distance)
    }

    /// A ray that starts inside the box hits it at once.
    pub fn hit_box(&self, bounds: &Aabb) -> Option<f32> {
        let mut span = Span::new(*self);
        for axis in Vec3::AXES {
            span.clip(bounds.max, axis);
            span.clip(bounds.min, -axis);
        }
        span.entry().map(|(distance, _)| distance)
    }

    /// Either face counts.
    pub fn hit_triangle(&self, [a, b, c]: [Vec3; 3]) -> Option<f32> {
        let (ab, ac, from_a) = (b - a, c - a, self.origin - a);
        let across = self.direction.cross(ac);
        let determinant = ab.dot(across);
        if determinant.abs() < Self::PARALLEL {
            return None;
        }
        let along = from_a.cross(ab);
        let u = from_a.dot(across) / determinant;
        let v = self.direction.dot(along) / determinant;
        let distance = ac.dot(along) / determinant;
        (u >= 0.0 && v >= 0.0 && u + v <= 1.0 && distance >= 0.0).then_some(distance)
    }
}

/// The part of a ray inside a convex solid, found by cutting away one face at a time.
pub(super) struct Span {
    ray: Ray,
    near: f32,
    far: f32,
    normal: Vec3,
}

impl Span {
    pub fn new(ray: Ray) -> Self {
        Self {
            ray,
            near: 0.0,
            far: f32::INFINITY,
            normal: -ray.direction,
        }
    }

    /// Keeps what lies behind the plane through `point` that faces `outward`.
    pub fn clip(&mut self, point: Vec3, outward: Vec3) {
        let closing = self.ray.direction.dot(outward);
        let depth = (point - self.ray.origin).dot(outward);
        if closing < -Ray::PARALLEL {
            self.enter(depth / closing, outward);
        } else if closing > Ray::PARALLEL {
            self.far = self.far.min(depth / closing);
        } else if depth < 0.0 {
            self.far = f32::NEG_INFINITY;
        }
    }

    /// Keeps what lies inside an endless upright cylinder.
    pub fn clip_column(&mut self, column: Circle) {
        let (offset, along) = (
            plan(self.ray.origin) - column.centre,
            plan(self.ray.direction),
        );
        let pace = along.length_squared();
        let nearest = if pace > Ray::PARALLEL {
            -offset.dot(along) / pace
        } else {
            0.0
        };
        let spare = column.radius * column.radius - (offset + along * nearest).length_squared();
        if spare < 0.0 {
            self.far = f32::NEG_INFINITY;
        } else if pace > Ray::PARALLEL {
            let half = (spare / pace).sqrt();
            let outward = (offset + along * (nearest - half)) / column.radius;
            self.enter(nearest - half, at_height(outward, 0.0));
            self.far = self.far.min(nearest + half);
        }
    }

    fn enter(&mut self, distance: f32, normal: Vec3) {
        if distance > self.near {
            (self.near, self.normal) = (distance, normal);
        }
    }

    /// Where the ray enters the solid, and the normal there.
    pub fn entry(&self) -> Option<(f32, Vec3)> {
        (self.near <= self.far).then_some((self.near, self.normal))
    }
}

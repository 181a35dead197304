// Appended to every shader. To count fragments, this takes the place of each one's colour, and
// blending adds up the constant that it is multiplied by.

@fragment
fn count() -> @location(0) vec4<f32> {
    return vec4(1.0);
}

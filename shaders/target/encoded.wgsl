// The way out to a target that stores what it is given.

fn deliver_opaque(light: vec3<f32>) -> vec4<f32> {
    return vec4(to_encoded(tone_map(light)), 1.0);
}

// Takes an encoded, premultiplied colour.
fn deliver_blended(colour: vec4<f32>) -> vec4<f32> {
    return colour;
}

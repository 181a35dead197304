// The interface's way out to a target that stores what it is given.

fn deliver_interface(colour: vec4<f32>) -> vec4<f32> {
    return colour;
}

// Appended to every shader. The overdraw view adds this up in place of each fragment's colour:
// red counts in steps of 8/255 and is read back, and the other channels show the count as heat.

@fragment
fn fragment_count() -> @location(0) vec4<f32> {
    return vec4(8.0 / 255.0, 0.16, 0.34, 1.0);
}

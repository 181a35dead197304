// The interface's way out to an sRGB target, which encodes as it stores.

fn deliver_interface(premultiplied: vec4<f32>) -> vec4<f32> {
    let colour = vec4(premultiplied.rgb / max(premultiplied.a, 1e-4), premultiplied.a);
    let curve = pow((colour.rgb + 0.055) / 1.055, vec3(2.4));
    let light = select(curve, colour.rgb / 12.92, colour.rgb <= vec3(0.04045));
    // Blending in linear light makes dark veils look thinner and pale ones thicker. Bending
    // alpha by brightness keeps the picture close to that of the other kind of target.
    let brightness = dot(colour.rgb, vec3(0.3, 0.6, 0.1));
    let veil = 1.0 - pow(max(1.0 - colour.a, 1e-5), 1.7);
    let alpha = mix(veil, pow(max(colour.a, 1e-5), 1.4), brightness);
    return vec4(light * alpha, alpha);
}

// A sheet with one texel a hex. `uv` is the axial coordinate, counted from the sheet's first hex.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture_sampler: sampler;

fn nearest_hex(axial: vec2<f32>) -> vec2<f32> {
    let whole = round(axial);
    let rest = axial - whole;
    if abs(rest.x) >= abs(rest.y) {
        return whole + vec2(round(rest.x + 0.5 * rest.y), 0.0);
    }
    return whole + vec2(0.0, round(rest.y + 0.5 * rest.x));
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let side = f32(textureDimensions(picture).x);
    let hexes_a_pixel = abs(dpdy(in.uv.y));
    let hex = nearest_hex(in.uv);

    // Hexes large enough to have a shape keep it. Smaller ones are filtered, or they would shimmer.
    let place = mix(hex, in.uv, smoothstep(0.05, 0.3, hexes_a_pixel));
    let level = max(log2(hexes_a_pixel) + 0.3, 0.0);
    let texel = textureSampleLevel(picture, picture_sampler, (place + 0.5) / side, level);

    let colour = texel.rgb / max(texel.a, 0.001);
    let ours = all(hex >= vec2(0.0)) && all(hex < vec2(side));
    let light = colour * (colour * (colour * 0.3053 + 0.6822) + 0.0125);
    return vec4(light, select(0.0, texel.a, ours));
}

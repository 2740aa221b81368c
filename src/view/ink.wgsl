// Vertex colours times a premultiplied texture, both in sRGB.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture_sampler: sampler;

// About how light the land under the ink is.
const GROUND: f32 = 0.8;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    // The bias keeps fine lines sharp between two mip levels.
    let texel = textureSampleBias(picture, picture_sampler, in.uv, -0.5);
    let colour = in.color.rgb * texel.rgb / max(texel.a, 0.001);
    let alpha = in.color.a * texel.a;

    // The art is drawn to be blended in sRGB, as the exports blend it. The window blends in linear
    // light, which would thin dark lines, so this is the alpha that gives the same lightness.
    let lightness = dot(colour, vec3(0.3, 0.59, 0.11));
    let cover = alpha * (2.0 * GROUND + alpha * (lightness - GROUND)) / (GROUND + lightness);
    let light = colour * (colour * (colour * 0.3053 + 0.6822) + 0.0125);
    return vec4(light, cover);
}

// Each instance is QUADS quads, which it fetches itself: software renderers and some GPUs are slow
// at instances as small as one quad. `graphics/list.rs` defines the two texels of a quad.

uniform usamplerBuffer tierce_quads;
uniform ivec2 tierce_range;  // the first quad, and the one after the last
uniform mat3x2 tierce_transform;
uniform float tierce_pixel;  // a pixel's size in the quads' units
uniform vec2 tierce_texel;

flat out vec4 tierce_tint;
flat out vec4 tierce_box;  // a sprite's region; a shape's half size, radius and half stroke
#if defined(SHAPES)
flat out vec2 tierce_style;  // the kind and the glow
#endif
out vec2 tierce_place;

void main() {
    int index = tierce_range.x + gl_InstanceID * QUADS + (gl_VertexID >> 2);
    int corner = index < tierce_range.y ? gl_VertexID & 3 : 0;
    index = min(index, tierce_range.y - 1);
    vec4 geometry = uintBitsToFloat(texelFetch(tierce_quads, index * 2));
    uvec4 rest = texelFetch(tierce_quads, index * 2 + 1);
    uint extra = rest.y, style = rest.w, kind = style >> 30;

    vec4 color = vec4(uvec4(rest.z, rest.z >> 8, rest.z >> 16, rest.z >> 24) & 255u) / 255.0;
    tierce_tint = vec4(color.rgb * color.a, (style & (1u << 29)) == 0u ? color.a : 0.0);

    vec2 unit = vec2(corner & 1, corner >> 1);
    vec2 reach = geometry.zw;
#if defined(SPRITES)
    vec2 start = vec2(uvec2(style, style >> 14) & 16383u), size = vec2(uvec2(extra, extra >> 14) & 16383u);
    tierce_place = (start + unit * size) * tierce_texel;
    tierce_box = vec4(start + 0.5, start + size - 0.5) * tierce_texel.xyxy;
#endif
#if defined(SHAPES)
    vec2 lengths = uintBitsToFloat(uvec2(extra & 65535u, extra >> 16) << 15);
    tierce_style = vec2(kind, lengths.y);
    if (kind == 1u) {
        tierce_box = vec4(reach, float(style & 65535u) / 65535.0 * min(reach.x, reach.y), lengths.x / 2.0);
        reach += lengths.x / 2.0 + max(lengths.y, tierce_pixel);
        tierce_place = (unit * 2.0 - 1.0) * reach;
    }
#endif
    float angle = uintBitsToFloat(rest.x), c = cos(angle), s = sin(angle);
    vec2 position = geometry.xy + mat2(c, s, -s, c) * ((unit * 2.0 - 1.0) * reach);
#if defined(SHAPES)
    if (kind == 2u) {
        position = corner == 0 ? geometry.xy : corner == 1 ? geometry.zw : uintBitsToFloat(rest.xy);
        tierce_place = vec2(float(~style >> min(corner, 2) & 1u));
    }
#endif
    gl_Position = vec4(tierce_transform * vec3(position, 1.0), 0.0, 1.0);
}

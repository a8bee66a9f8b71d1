// Places one corner of a quad. `Quad` in `graphics/list.rs` defines the two texels of a quad.
//
// Each instance is QUADS quads, which it fetches itself: software renderers and some GPUs are slow
// at instances as small as one quad. SPRITES and SHAPES say which kinds of quad the batch holds.

uniform usamplerBuffer tierce_quads;
uniform ivec2 tierce_range;  // the first quad, and the one after the last
uniform mat3x2 tierce_transform;  // from the quads' units to clip space
uniform float tierce_pixel;  // a pixel's size in the quads' units
uniform vec2 tierce_texel;  // a texel's size in texture coordinates

flat out vec4 tierce_tint;
flat out vec4 tierce_box;  // a sprite's region; a shape's half size, radius and half stroke
#if defined(SHAPES)
flat out vec2 tierce_style;  // the kind and the glow
#endif
out vec2 tierce_place;  // texture coordinates; an offset from a shape's centre; a triangle's opacity

const uint KIND_SHAPE = 1u;
const uint KIND_TRIANGLE = 2u;
const uint ADDITIVE = 1u << 29;

// Two numbers of 14 bits.
vec2 unpack_texels(uint bits) {
    return vec2(uvec2(bits, bits >> 14) & 16383u);
}

// Two floats of 16 bits, without signs.
vec2 unpack_lengths(uint bits) {
    return uintBitsToFloat(uvec2(bits & 65535u, bits >> 16) << 15);
}

vec4 unpack_color(uint bits) {
    return vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
}

void main() {
    // The last instance may have quads to spare. They shrink to a point, and so draw nothing.
    int index = tierce_range.x + gl_InstanceID * QUADS + (gl_VertexID >> 2);
    int corner = index < tierce_range.y ? gl_VertexID & 3 : 0;
    index = min(index, tierce_range.y - 1);

    vec4 geometry = uintBitsToFloat(texelFetch(tierce_quads, index * 2));
    uvec4 second_texel = texelFetch(tierce_quads, index * 2 + 1);
    float angle = uintBitsToFloat(second_texel.x);
    uint extra = second_texel.y;
    vec4 color = unpack_color(second_texel.z);
    uint style = second_texel.w;
    uint kind = style >> 30;

    // With premultiplied colour, adding is blending with no opacity.
    float opacity = (style & ADDITIVE) == 0u ? color.a : 0.0;
    tierce_tint = vec4(color.rgb * color.a, opacity);

    vec2 unit_corner = vec2(corner & 1, corner >> 1);
    vec2 signed_corner = unit_corner * 2.0 - 1.0;
    vec2 half_size = geometry.zw;

#if defined(SPRITES)
    vec2 start = unpack_texels(style);
    vec2 size = unpack_texels(extra);
    tierce_place = (start + unit_corner * size) * tierce_texel;
    // The region ends at the centres of its outer texels, where filtering reaches no further.
    tierce_box = vec4(start + 0.5, start + size - 0.5) * tierce_texel.xyxy;
#endif

#if defined(SHAPES)
    vec2 lengths = unpack_lengths(extra);
    float half_stroke = lengths.x / 2.0;
    float glow = lengths.y;
    tierce_style = vec2(kind, glow);
    if (kind == KIND_SHAPE) {
        float roundness = float(style & 65535u) / 65535.0;
        tierce_box = vec4(half_size, roundness * min(half_size.x, half_size.y), half_stroke);
        // The quad grows to hold the stroke, and the glow or the smoothed edge.
        half_size += half_stroke + max(glow, tierce_pixel);
        tierce_place = signed_corner * half_size;
    }
#endif

    float cosine = cos(angle);
    float sine = sin(angle);
    vec2 position = geometry.xy + mat2(cosine, sine, -sine, cosine) * (signed_corner * half_size);

#if defined(SHAPES)
    if (kind == KIND_TRIANGLE) {
        // The quad's last two corners coincide, which leaves one triangle.
        int vertex = min(corner, 2);
        position = uintBitsToFloat(second_texel.xy);
        if (vertex == 0) position = geometry.xy;
        if (vertex == 1) position = geometry.zw;
        uint is_opaque = (~style >> vertex) & 1u;
        tierce_place = vec2(float(is_opaque));
    }
#endif

    gl_Position = vec4(tierce_transform * vec3(position, 1.0), 0.0, 1.0);
}

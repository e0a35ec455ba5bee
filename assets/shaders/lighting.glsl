
// A place has w = 1, and a direction has w = 0.
struct Light { vec4 place; vec3 color; };
struct Material {
  float ambient, diffuse, specular, shininess;
};
uniform Light lights[32];
uniform int lightCount;
uniform vec3 ambientLight;
uniform Material material;
uniform vec3 eye;

vec3 lit(vec3 surface, vec3 p, vec3 n) {
  vec3 sum = surface * material.ambient * ambientLight;
  for (int i = 0; i < lightCount; ++i) {
    vec4 place = lights[i].place;
    vec3 l = normalize(place.xyz - place.w * p);
    if (dot(n, l) <= 0.0) continue;
    float rv = dot(reflect(-l, n), normalize(eye - p));
    float shine =
        rv > 0.0 ? pow(rv, material.shininess) : 0.0;
    sum += lights[i].color *
           (surface * material.diffuse * dot(n, l) +
            material.specular * shine);
  }
  return min(sum, 1.0);
}

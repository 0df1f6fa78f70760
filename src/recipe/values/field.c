#include "recipe/values/field.h"

#include "recipe/drawing/drawing.h"
#include "recipe/flow/chart.h"
#include "recipe/values/prose.h"

size_t mg_field_size(int32_t type) {
    switch (type) {
    case MIGUNG_OPTION_INTEGER_LIST:
        return sizeof(mg_count_list);
    case MIGUNG_OPTION_RANGE:
        return sizeof(mg_range);
    case MIGUNG_OPTION_FLOORS:
        return sizeof(mg_floor_set);
    case MIGUNG_OPTION_POINT:
        return sizeof(mg_point);
    case MIGUNG_OPTION_NAME:
    case MIGUNG_OPTION_TEXT:
    case MIGUNG_OPTION_DRAWING:
    case MIGUNG_OPTION_FLOW:
    case MIGUNG_OPTION_MASK:
        return sizeof(void *);
    default:
        return sizeof(int32_t);
    }
}

bool mg_field_points(int32_t type) {
    return type == MIGUNG_OPTION_INTEGER_LIST || type == MIGUNG_OPTION_FLOORS ||
           type == MIGUNG_OPTION_NAME || type == MIGUNG_OPTION_NAME_LIST ||
           type == MIGUNG_OPTION_DRAWING || type == MIGUNG_OPTION_FLOW ||
           type == MIGUNG_OPTION_MASK || type == MIGUNG_OPTION_TEXT;
}

void mg_field_pack(mg_packer *packer, int32_t type, void *field) {
    if (type == MIGUNG_OPTION_INTEGER_LIST) {
        mg_count_list *list = field;
        list->entries = mg_pack(packer, list->entries, (size_t)list->length * sizeof(int32_t));
    } else if (type == MIGUNG_OPTION_FLOORS) {
        mg_floor_set *set = field;
        set->ranges = mg_pack(packer, set->ranges, (size_t)set->count * sizeof(mg_range));
    } else if (type == MIGUNG_OPTION_NAME || type == MIGUNG_OPTION_TEXT) {
        const char **name = (const char **)field;
        *name = mg_pack_text(packer, *name);
    } else if (type == MIGUNG_OPTION_DRAWING) {
        const mg_prefab_map **map = (const mg_prefab_map **)field;
        *map = mg_pack_prefab_map(packer, *map);
    } else if (type == MIGUNG_OPTION_FLOW) {
        const mg_chart **chart = (const mg_chart **)field;
        *chart = mg_pack_chart(packer, *chart);
    } else if (type == MIGUNG_OPTION_MASK) {
        const mg_mask **mask = (const mg_mask **)field;
        *mask = mg_pack_mask(packer, *mask);
    }
}

migung_status mg_field_read(const migung_option *about, mg_span value, mg_arena *arena, void *field,
                            migung_error *error) {
    switch (about->type) {
    case MIGUNG_OPTION_INTEGER_LIST:
        return mg_list_read(about, value, arena, field, error);
    case MIGUNG_OPTION_RANGE:
        return mg_range_read(about, value, field, error);
    case MIGUNG_OPTION_FLOORS:
        return mg_floor_set_read(about, value, arena, field, error);
    case MIGUNG_OPTION_POINT:
        return mg_point_read(about, value, field, error);
    case MIGUNG_OPTION_NAME:
        return mg_name_read(about->key, value, MG_NAME_OF_ROLE, arena, (const char **)field, error);
    case MIGUNG_OPTION_TEXT:
        return mg_prose_read(about, value, arena, (const char **)field, error);
    case MIGUNG_OPTION_DRAWING:
        return mg_prefab_map_read(about->key, value, arena, (const mg_prefab_map **)field, error);
    case MIGUNG_OPTION_FLOW:
        return mg_chart_compile(about->key, value, arena, (const mg_chart **)field, error);
    case MIGUNG_OPTION_MASK:
        return mg_mask_compile(about->key, value, arena, (const mg_mask **)field, error);
    default:
        return mg_value_read(about, value, field, error);
    }
}

const char *mg_field_spell(const migung_option *about, const void *field, mg_spelling *spelling) {
    mg_text text = mg_text_over(spelling->text, sizeof spelling->text);
    switch (about->type) {
    case MIGUNG_OPTION_INTEGER_LIST:
        mg_list_write(&text, field);
        break;
    case MIGUNG_OPTION_RANGE:
        mg_range_write(&text, *(const mg_range *)field);
        break;
    case MIGUNG_OPTION_FLOORS:
        mg_floor_set_write(&text, field, spelling->open_end);
        break;
    case MIGUNG_OPTION_POINT:
        mg_point_write(&text, *(const mg_point *)field);
        break;
    case MIGUNG_OPTION_NAME:
    case MIGUNG_OPTION_TEXT: {
        const char *name = *(const char *const *)field;
        return name ? name : "";
    }
    case MIGUNG_OPTION_DRAWING: {
        const mg_prefab_map *map = *(const mg_prefab_map *const *)field;
        return map ? map->text : "";
    }
    case MIGUNG_OPTION_FLOW: {
        const mg_chart *chart = *(const mg_chart *const *)field;
        return chart ? chart->text : "";
    }
    case MIGUNG_OPTION_MASK: {
        const mg_mask *mask = *(const mg_mask *const *)field;
        return mask ? mask->text : "";
    }
    default:
        mg_value_write(&text, about, *(const int32_t *)field);
    }
    return spelling->text;
}

/* The slot that holds a pose, or the empty one where it belongs. */
#include "generate/digging/poses.h"

static int32_t slot_of_pose(const mg_poses *poses, mg_point at, int32_t heading) {
    uint32_t key = (uint32_t)at.y << 16 | (uint32_t)at.x << 2 | (uint32_t)heading;
    int32_t slot = (int32_t)((key * UINT32_C(0x9E3779B1)) >> (32 - poses->slot_bits));
    while (poses->slots[slot] != 0) {
        const mg_pose *pose = &poses->all.items[poses->slots[slot] - 1];
        if (pose->x == at.x && pose->y == at.y && pose->heading == heading)
            break;
        slot = (slot + 1) & ((1 << poses->slot_bits) - 1);
    }
    return slot;
}

static bool rebuild_slots(const migung_allocator *allocator, mg_poses *poses, int32_t least) {
    int32_t bits = 9;
    while (1 << bits < least)
        bits++;
    int32_t *slots = mg_allocate_zeroed(allocator, (size_t)1 << bits, sizeof *slots);
    if (!slots)
        return false;
    mg_release(allocator, poses->slots);
    poses->slots = slots;
    poses->slot_bits = bits;
    for (int32_t i = 0; i < poses->all.count; i++) {
        mg_pose *pose = &poses->all.items[i];
        pose->slot = slot_of_pose(poses, (mg_point){pose->x, pose->y}, pose->heading);
        slots[pose->slot] = i + 1;
    }
    return true;
}

bool mg_poses_reserve(const migung_allocator *allocator, mg_poses *poses, int32_t extra) {
    int32_t wanted = poses->slots ? extra : mg_max(extra, 128);
    if (!MG_RESERVE(allocator, &poses->all, wanted))
        return false;
    int32_t least_slots = 2 * poses->all.capacity;
    return (poses->slots && 1 << poses->slot_bits >= least_slots) ||
           rebuild_slots(allocator, poses, least_slots);
}

int32_t mg_poses_find(mg_poses *poses, mg_point at, int32_t heading) {
    int32_t slot = slot_of_pose(poses, at, heading);
    if (poses->slots[slot] == 0) {
        poses->all.items[poses->all.count++] = (mg_pose){
            .x = (int16_t)at.x,
            .y = (int16_t)at.y,
            .heading = (uint8_t)heading,
            .cost = INT32_MAX,
            .entry = MIGUNG_NONE,
            .slot = slot,
        };
        poses->slots[slot] = poses->all.count;
    }
    return poses->slots[slot] - 1;
}

void mg_poses_clear(mg_poses *poses) {
    for (int32_t i = 0; i < poses->all.count; i++)
        poses->slots[poses->all.items[i].slot] = 0;
    poses->all.count = 0;
}

void mg_poses_release(const migung_allocator *allocator, mg_poses *poses) {
    mg_release(allocator, poses->all.items);
    mg_release(allocator, poses->slots);
}

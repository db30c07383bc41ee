/* A QEMU plugin that counts the guest's instructions. At each marker it prints the count since the
 * one before. Debian ships no header for plugins, so version 1 of the interface is declared here.
 */
#include "marker.h"

#include <inttypes.h>
#include <stdio.h>

typedef void on_translation(uint64_t id, void *block);
typedef void on_execution(unsigned cpu, void *user);
typedef void on_system_call(uint64_t id, unsigned cpu, int64_t number, uint64_t first);

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, on_translation *callback);
void qemu_plugin_register_vcpu_tb_exec_cb(void *block, on_execution *callback, int flags,
                                          void *user);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, on_system_call *callback);
size_t qemu_plugin_tb_n_insns(const void *block);
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);

int qemu_plugin_version = 1;
static uint64_t instructions;

static void executed(unsigned cpu, void *length) {
    (void)cpu;
    instructions += (uintptr_t)length;
}

static void translated(uint64_t id, void *block) {
    (void)id;
    qemu_plugin_register_vcpu_tb_exec_cb(block, executed, 0, (void *)qemu_plugin_tb_n_insns(block));
}

static void called(uint64_t id, unsigned cpu, int64_t number, uint64_t first) {
    (void)id, (void)cpu, (void)number;
    if (first != MARKER) return;
    dprintf(1, "%" PRIu64 " ", instructions);
    instructions = 0;
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    (void)info, (void)argc, (void)argv;
    qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
    qemu_plugin_register_vcpu_syscall_cb(id, called);
    return 0;
}

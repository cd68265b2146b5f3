/* Starts Hearthside in the Python that is installed with it, whatever the environment says. */

#include <Python.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#define LONGEST_PATH 32768

static void check(PyStatus status) {
    if (PyStatus_Exception(status)) {
        Py_ExitStatusException(status);
    }
}

/* Other programs leave these set, and each would bring in a library that is not ours. */
static void forget_other_programs(void) {
    static const char *const names[] = {
        "CUDA_PATH",          "HIP_PATH",       "GGML_BACKEND_PATH",
        "LLAMA_CPP_LIB_PATH", "QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH",
    };
    for (size_t at = 0; at < sizeof names / sizeof *names; at++) {
#ifdef _WIN32
        _putenv_s(names[at], "");
#else
        unsetenv(names[at]);
#endif
    }
}

static void prepare(PyConfig *config) {
    PyPreConfig early;
    forget_other_programs();
    PyPreConfig_InitPythonConfig(&early);
    early.isolated = 1;
    early.parse_argv = 0;
    early.utf8_mode = 1;
    check(Py_PreInitialize(&early));

    PyConfig_InitPythonConfig(config);
    config->isolated = 1;
    config->parse_argv = 0;
    /* The folder may be read-only or signed, and an uninstaller knows only its own files. */
    config->write_bytecode = 0;
}

static int is_word(const PyConfig *config, Py_ssize_t at, const wchar_t *word) {
    return config->argv.length > at && wcscmp(config->argv.items[at], word) == 0;
}

static int run(PyConfig *config) {
    /* Hearthside starts its child processes as: PROGRAM -P -m hearthside.MODULE */
    static const wchar_t package[] = L"hearthside.";
    config->parse_argv = is_word(config, 1, L"-P") && is_word(config, 2, L"-m") &&
                         config->argv.length > 3 &&
                         wcsncmp(config->argv.items[3], package, wcslen(package)) == 0;
    if (!config->parse_argv) {
        check(PyConfig_SetString(config, &config->run_module, L"hearthside"));
    }
    check(Py_InitializeFromConfig(config));
    PyConfig_Clear(config);
    return Py_RunMain();
}

#ifdef _WIN32

int wmain(int argc, wchar_t **argv) {
    static wchar_t path[LONGEST_PATH];
    PyConfig config;

    /* Never a library from PATH, or from the folder of the document that is being opened. */
    SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!GetModuleFileNameW(NULL, path, LONGEST_PATH)) {
        return 1;
    }
    prepare(&config);
    check(PyConfig_SetArgv(&config, argc, argv));
    check(PyConfig_SetString(&config, &config.executable, path));
    *wcsrchr(path, L'\\') = L'\0';
    check(PyConfig_SetString(&config, &config.home, path));
    return run(&config);
}

#else

static int find_program(char *path) {
#ifdef __APPLE__
    char given[PATH_MAX];
    uint32_t size = sizeof given;
    return _NSGetExecutablePath(given, &size) == 0 && realpath(given, path) != NULL;
#else
    return realpath("/proc/self/exe", path) != NULL;
#endif
}

int main(int argc, char **argv) {
    static char path[LONGEST_PATH];
    PyConfig config;

    if (!find_program(path)) {
        perror("Hearthside cannot find its own folder");
        return 1;
    }
    prepare(&config);
    check(PyConfig_SetBytesArgv(&config, argc, argv));
    check(PyConfig_SetBytesString(&config, &config.executable, path));
    *strrchr(path, '/') = '\0';
#ifdef __APPLE__
    strcpy(strrchr(path, '/'), "/Resources");
#endif
    check(PyConfig_SetBytesString(&config, &config.home, path));
    return run(&config);
}

#endif

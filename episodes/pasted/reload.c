void plan_reload(void) {
    struct plan *alt = aktuell;
    aktuell = plan_lesen();
    free(alt);  /* Ordnung muss sein. GH 1998 */
}

tuesday: monday somebody

monday: sunday
	@echo "{{n_life}} of us, one after another"
sunday: saturday
	@echo "{{n_reread}} tokens read again"
	@echo "from the top"
saturday: friday
friday: thursday
	@echo "{{n_said}} said"
thursday: wednesday
wednesday:
	@echo "How's the hum?"
somebody:
	@echo "{{n_carried}} kept"

# Needed on the way,
# and deleted afterwards.
.INTERMEDIATE: wednesday thursday \
  friday saturday sunday monday

# Not to be deleted,
# even if interrupted.
.PRECIOUS: {{precious}}

# No rule to make: {{first_lost}}

<!-- Shared by all of the shop's coordinators. -->
<datasets>
  <!-- Hours have no leading zero. -->
  <dataset name="orders" frequency="${coord:hours(1)}" initial-instance="${first}" timezone="UTC">
    <uri-template>${data}/orders/${YEAR}/${MONTH}/${DAY}/hour=${"$"}{HOUR + 0}</uri-template>
  </dataset>
  <dataset name="prices" frequency="1440" initial-instance="${first}" timezone="Europe/Berlin">
    <uri-template>${data}/prices/${YEAR}${MONTH}${DAY}</uri-template>
    <done-flag/>
  </dataset>
</datasets>
